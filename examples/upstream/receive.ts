// The helpdesk hears how each ticket stands: `node receive.ts`.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { WebhookEvent } from 'readback';
import { Webhook, WebhookVerificationError } from 'standardwebhooks';

const { WEBHOOK_SECRET = '', PORT = '4104' } = process.env;
const webhook = new Webhook(WEBHOOK_SECRET);

/** The latest event of each run. A real helpdesk keeps this in the ticket's row, and updates both together. */
const latest = new Map<string, number>();

const app = new Hono()
  .post('/', bodyLimit({ maxSize: 32 * 2 ** 20 }), async (c) => {
    const { runId, sequence, run } = (webhook.verify(await c.req.text(), c.req.header()) as WebhookEvent).data;
    // Events can come twice, and out of order.
    if (sequence > (latest.get(runId) ?? 0)) {
      latest.set(runId, sequence);
      // The ledger's sentence is what the customer can rely on. The model's text is not.
      console.log(JSON.stringify({ ticket: run.idempotencyKey, status: run.status, reply: run.statusMessage }));
    }
    return c.body(null, 204);
  })
  .onError((error, c) => c.body(null, error instanceof WebhookVerificationError ? 401 : 500));

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(PORT) }, ({ port }) => {
  console.log(`Listening at http://127.0.0.1:${port}/`);
});
