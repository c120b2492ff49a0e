import { Webhook as Signer } from 'standardwebhooks';
import { z } from 'zod';
import { digestText } from '../json.ts';
import { WEBHOOK_EVENTS, type WebhookEventType } from '../webhooks/notices.ts';

export interface Webhook {
  url: string;
  /** `whsec_` and the base64 of 24 or more random bytes. Undefined, as from an unset variable, is refused at load. */
  secret: string | undefined;
  /** All by default. */
  events?: readonly WebhookEventType[];
}

/** What the ledger and the logs call an endpoint. A path or query may be a secret, and credentials may change. */
export function endpointName(url: string): string {
  const { origin, pathname, search } = new URL(url);
  return `${origin}#${digestText(pathname + search).slice(0, 10)}`;
}

/** The least that Standard Webhooks allows, 24 bytes, as base64. */
const LONG_ENOUGH = /[A-Za-z0-9+/]{32}/;
const SECRET_ADVICE = 'must be "whsec_" and the base64 of 24 or more random bytes, as from `openssl rand -base64 32`';

function canSign(secret: string): boolean {
  try {
    new Signer(secret);
    return LONG_ENOUGH.test(secret);
  } catch {
    return false;
  }
}

const UNSET = 'is missing. If it comes from an environment variable, set that';

const webhookSchema = z.strictObject({
  url: z.url({
    protocol: /^https?$/,
    abort: true,
    error: ({ input }) => (input ? 'must be an http or https URL' : UNSET),
  }),
  secret: z.string({ error: ({ input }) => (input ? SECRET_ADVICE : UNSET) }).refine(canSign, SECRET_ADVICE),
  events: z
    .array(
      z.enum(WEBHOOK_EVENTS, {
        error: ({ input }) => `there is no event ${JSON.stringify(input)}. Use any of: ${WEBHOOK_EVENTS.join(', ')}`,
      }),
    )
    .min(1, 'must name an event. Leave it out to get them all')
    .optional(),
});

export const webhooksSchema = z.array(webhookSchema).superRefine((webhooks, context) => {
  const names = webhooks.map(({ url }) => endpointName(url));
  for (const [at, name] of names.entries()) {
    const message = `is the same as that of webhooks.${names.indexOf(name)}. List it once, with all its events`;
    if (names.indexOf(name) < at) context.addIssue({ code: 'custom', path: [at, 'url'], message });
  }
});
