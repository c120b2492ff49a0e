import { defineAgent, defineConfig } from 'readback';
import { returnsTools } from '../returns/tools.ts';

const { SHOP_URL = 'http://127.0.0.1:4101', WEBHOOK_URL = 'http://127.0.0.1:4104/', WEBHOOK_SECRET } = process.env;

export default defineConfig({
  agents: [defineAgent({ name: 'returns', model: 'claude-sonnet-5-6', tools: returnsTools(SHOP_URL) })],
  // Whoever can add a job to this queue speaks for these tenants.
  intake: [{ queue: 'return-requests', tenants: ['acme'] }],
  webhooks: [{ url: WEBHOOK_URL, secret: WEBHOOK_SECRET }],
});
