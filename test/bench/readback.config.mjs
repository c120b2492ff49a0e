// Default settings, but for what a case names.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { defineAgent, defineConfig, readTool, writeTool } from 'readback';
import { z } from 'zod';

// Its input ends when the benchmark does, however that died.
process.stdin.on('end', () => process.exit(1));
process.stdin.resume().unref();

const {
  anthropic,
  url,
  version = 1,
  reads = 1,
  readMs = 0,
  resultChars = 0,
  budget,
  settings,
} = JSON.parse(process.env.BENCH_SETUP);

const common = { description: 'A tool.', input: z.object({ order: z.string() }), authorize: () => true };

const text = randomBytes(resultChars / 2).toString('hex');

const lookups = Array.from({ length: reads }, (_, n) =>
  readTool({
    ...common,
    name: `lookup_${n}`,
    output: z.object({ text: z.string() }),
    run: () => sleep(readMs, { text }),
  }),
);

/** A write with no destination, so that what is timed is Readback. */
const instant = (name, approval) =>
  writeTool({
    ...common,
    name,
    output: common.input,
    resource: ({ order }) => `order:${order}`,
    approval,
    execute: (input) => input,
    readBack: (_, ctx) => ctx.response,
    matches: (input, found) => found.order === input.order,
  });

const ask = async (key, init) => (await fetch(`${url}/${key}`, init)).json();

const refundAt = (version, previous) =>
  writeTool({
    ...common,
    name: 'refund',
    version,
    previous,
    output: z.object({ version: z.int() }),
    approval: false,
    execute: (_, { idempotencyKey, signal }) => ask(idempotencyKey, { method: 'POST', body: `${version}`, signal }),
    readBack: (_, { idempotencyKey, signal }) => ask(idempotencyKey, { signal }),
    // A write that is read back by another version than sent it ends in doubt.
    matches: (_, found) => found.version === version,
  });

const refund = version === 1 ? refundAt(1) : refundAt(2, [refundAt(1)]);

export default defineConfig({
  agents: [
    defineAgent({
      name: 'support',
      model: 'claude-sonnet-5-6',
      budget,
      tools: [...lookups, refund, instant('note', false), instant('waive', true)],
    }),
  ],
  anthropic,
  ...settings,
});
