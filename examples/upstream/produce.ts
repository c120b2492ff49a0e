// A helpdesk hands a ticket over: `node produce.ts TICKET CUSTOMER MESSAGE`. It needs BullMQ, and none of Readback's code.
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import type { IntakeJob } from 'readback';

const [ticket, customer, input] = process.argv.slice(2);
const { REDIS_URL } = process.env;
if (!ticket || !customer || !input || !REDIS_URL)
  throw new Error('Set REDIS_URL, and give a ticket, a customer and a message.');

const connection = new Redis(REDIS_URL);
const queue = new Queue<IntakeJob>('return-requests', { connection });
// The key is the ticket's, so handing it over twice starts one run.
const job = {
  version: 1,
  tenant: 'acme',
  idempotencyKey: ticket,
  agent: 'returns',
  actor: { id: customer },
  input,
} as const;
await queue.add('task', job, { removeOnComplete: { age: 86_400 } });
await queue.close();
connection.disconnect();
