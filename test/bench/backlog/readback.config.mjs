// Default settings. The tools keep nothing, so that the memory measured is Readback's own.
import { defineAgent, defineConfig, readTool, writeTool } from 'readback';
import { z } from 'zod';

const { anthropic, receiver, secret } = JSON.parse(process.env.BENCH_SETUP);

if (globalThis.gc) {
  // A worker's input ends when the benchmark does, however that died.
  process.stdin.on('end', () => process.exit(1));
  process.stdin.resume().unref();
  setInterval(() => {
    globalThis.gc();
    const { rss, heapUsed } = process.memoryUsage();
    fetch(`${receiver}/memory`, { method: 'POST', body: JSON.stringify({ rss, heapUsed }) }).catch(() => {});
  }, 5_000).unref();
}

const common = {
  input: z.object({ order: z.string() }),
  output: z.object({ order: z.string() }),
  resource: ({ order }) => order,
  authorize: () => true,
};

const getOrder = readTool({ ...common, name: 'get_order', description: 'Reads an order.', run: (input) => input });

const refund = writeTool({
  ...common,
  name: 'refund',
  description: 'Refunds an order.',
  needs: [getOrder],
  approval: false,
  execute: (input) => input,
  readBack: (_, ctx) => ctx.response,
  matches: (input, found) => found.order === input.order,
});

export default defineConfig({
  agents: [defineAgent({ name: 'support', model: 'claude-sonnet-5-6', tools: [getOrder, refund] })],
  anthropic,
  webhooks: [{ url: `${receiver}/hook`, secret, events: ['run.ended'] }],
});
