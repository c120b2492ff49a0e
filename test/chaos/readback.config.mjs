// The workers' config. It is copied beside the build under test, and is plain JavaScript so that they start quickly.
import { defineAgent, defineConfig, Rejected, readTool, writeTool } from 'readback';
import { z } from 'zod';

// Its input ends when the harness does, however that died.
process.stdin.on('end', () => process.exit(1));
process.stdin.resume().unref();

const { url, anthropic, terms, destinations } = JSON.parse(process.env.CHAOS_SETUP);

async function ask(path, { signal }, body) {
  const response = await fetch(`${url}/${path}`, { signal, method: body ? 'POST' : 'GET', body: JSON.stringify(body) });
  const answer = await response.json();
  if (response.status === 422) throw new Rejected('The payment was refused.');
  if (!response.ok) throw new Error(`The destination answered ${response.status}.`);
  return answer;
}

const common = { resource: ({ account }) => account, authorize: () => true, timeoutMs: terms.timeoutMs };

const balance = readTool({
  ...common,
  name: 'balance',
  description: 'The balance of an account.',
  input: z.object({ account: z.string() }),
  output: z.object({ cents: z.int() }),
  run: ({ account }, ctx) => ask(`balance/${account}`, ctx),
});

const payments = Object.entries(destinations).map(([name, { dedupes, readsBack }]) =>
  writeTool({
    ...common,
    name,
    description: 'Pays into an account.',
    input: z.object({ ref: z.string(), account: z.string(), cents: z.int() }),
    output: z.object({ effect: z.int(), cents: z.int() }),
    // With a need, a contended write ends as a conflict. Without one it waits its turn.
    needs: dedupes ? [balance] : [],
    approval: ({ cents }) => cents > terms.approvalAboveCents,
    approvalExpiresMs: terms.approvalExpiresMs,
    reconcileForMs: terms.reconcileForMs,
    execute: (payment, ctx) => ask(`${name}/${ctx.idempotencyKey}`, ctx, { payment, sender: process.env.CHAOS_NAME }),
    ...(dedupes && { dedupesForMs: 3_600_000 }),
    ...(readsBack && {
      readBack: (_, ctx) => ask(`${name}/${ctx.idempotencyKey}`, ctx),
      matches: (payment, found) => found.cents === payment.cents,
    }),
  }),
);

export default defineConfig({
  agents: [defineAgent({ name: 'payer', model: 'claude-sonnet-5-6', system: 'Pay.', tools: [balance, ...payments] })],
  anthropic,
  leaseMs: terms.leaseMs,
  backoffMs: 200,
  streamIdleMs: 3_000,
  // Shorter than a tool's timeout, so that SIGTERM hands some writes over in flight.
  shutdownGraceMs: 500,
  reconcileEveryMs: 3_000,
});
