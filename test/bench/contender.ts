// Readback as a contender in a peer benchmark: the built package, every role in one process, default settings.
// It runs in fleet mode, or in Postgres mode with BENCH_MODE=postgres.
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { defineAgent, defineConfig, migrate, readTool, startReadback, writeTool } from 'readback';
import { z } from 'zod';

function env(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set`);
  return value;
}

const world = env('WORLD_URL');
const agent = new Agent({ keepAlive: true, maxFreeSockets: 1024 });

/** Null for a 404. The peers' tools use node:http too, and pass no signal either. */
async function call(path, options = {}, body = undefined) {
  const response = await new Promise((resolve, reject) => {
    request(world + path, { agent, ...options }, resolve)
      .on('error', reject)
      .end(body);
  });
  const reply = await text(response);
  if (response.statusCode === 404) return null;
  if (response.statusCode >= 300) throw new Error(`${path} answered ${response.statusCode}`);
  return JSON.parse(reply);
}

const getRecord = readTool({
  name: 'get_record',
  description: 'Read one customer record.',
  input: z.object({ recordId: z.string() }),
  output: z.object({ id: z.string(), status: z.string(), balance: z.number(), notes: z.string() }),
  resource: ({ recordId }) => `record:${recordId}`,
  authorize: (_input, ctx) => ctx.tenant === 'bench',
  run: ({ recordId }) => call(`/records/${recordId}`),
});

const postAdjustment = writeTool({
  name: 'post_adjustment',
  description: 'Adjust the balance of a record by an amount in cents.',
  input: z.object({ recordId: z.string(), amount: z.int() }),
  output: z.object({ key: z.string(), recordId: z.string(), amount: z.int() }),
  resource: ({ recordId }) => `record:${recordId}`,
  authorize: (_input, ctx) => ctx.tenant === 'bench',
  approval: false,
  execute(input, ctx) {
    const headers = { 'content-type': 'application/json', 'idempotency-key': ctx.idempotencyKey };
    return call('/adjustments', { method: 'POST', headers }, JSON.stringify(input));
  },
  readBack: (_input, ctx) => call(`/adjustments/${ctx.idempotencyKey}`),
  matches: (input, found) => found.recordId === input.recordId && found.amount === input.amount,
});

const config = defineConfig({
  agents: [
    // The budget has room for the longest workload.
    defineAgent({
      name: 'bench',
      model: 'bench-model',
      tools: [getRecord, postAdjustment],
      budget: { turns: 1_000, toolCalls: 1_000 },
    }),
  ],
  anthropic: { baseURL: world, apiKey: 'dummy', authToken: null, webhookKey: null },
});

export default async function start() {
  const databaseUrl = env('DATABASE_URL');
  const redisUrl = process.env.BENCH_MODE === 'postgres' ? undefined : env('BENCH_QUEUE_REDIS_URL');
  await migrate({ databaseUrl });
  const readback = await startReadback(config, { databaseUrl, redisUrl });
  const { runs } = readback.tenant('bench');

  // Submitting again under the same key finds the run that a killed process began.
  async function run(task) {
    const ended = await runs.submit(
      { agent: 'bench', input: JSON.stringify(task), actor: { id: 'bench' } },
      { idempotencyKey: task.id, waitMs: 300_000 },
    );
    if (ended.status !== 'answered') throw new Error(`run ${ended.id} is ${ended.status} (${ended.stopReason})`);
    return ended.text;
  }

  return { run, resume: run, stop: () => readback.stop() };
}
