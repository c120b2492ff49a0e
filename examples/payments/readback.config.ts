import { defineAgent, defineConfig, writeTool } from 'readback';
import { z } from 'zod';
import { nullIfMissing, request } from '../shared/request.ts';

const at = (path: string): string => new URL(path, process.env.PAYMENTS_URL ?? 'http://127.0.0.1:4103').href;

const refund = z.object({
  id: z.string(),
  charge: z.string(),
  amount: z.int(),
  status: z.enum(['pending', 'succeeded', 'failed']),
});

const MATCHES = { pending: 'pending', succeeded: true, failed: 'failed' } as const;

// It has no dedupesForMs, as this provider would make a second refund. So it is sent once, whatever happens.
export const refundCharge = writeTool({
  name: 'refund_charge',
  description: 'Refund part or all of a card payment. The money can take days to arrive.',
  input: z.object({ charge: z.string().regex(/^ch_\w+$/), cents: z.int().positive() }),
  output: refund,
  resource: ({ charge }) => `charge:${charge}`,
  async authorize({ charge }, ctx) {
    const found = await request(at(`/charges/${charge}`), z.object({ customer: z.string() }), ctx).catch(nullIfMissing);
    return found?.customer === ctx.actor.id;
  },
  approval: ({ cents }, ctx) => cents > 2_000 || ctx.priorWrites.length > 0,
  execute({ charge, cents }, ctx) {
    const key = ctx.idempotencyKey;
    return request(at('/refunds'), refund, ctx, { key, body: { charge, amount: cents, metadata: { readback: key } } });
  },
  // By id when the reply arrived, since the search lags. Never by amount, which would find someone's other refund.
  async readBack(_input, ctx) {
    if (ctx.response) return request(at(`/refunds/${encodeURIComponent(ctx.response.id)}`), refund, ctx);
    const query = new URLSearchParams({ name: 'readback', value: ctx.idempotencyKey });
    return (await request(at(`/refunds/search?${query}`), z.array(refund), ctx))[0];
  },
  matches: (input, found) => found.charge === input.charge && found.amount === input.cents && MATCHES[found.status],
});

export default defineConfig({
  agents: [defineAgent({ name: 'billing', model: 'claude-sonnet-5-6', tools: [refundCharge] })],
});
