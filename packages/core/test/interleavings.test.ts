// For a long run: INTERLEAVINGS=50000 INTERLEAVINGS_SEED=7 npx vitest run interleavings
// INTERLEAVINGS_SHRINK=1 cuts a failing schedule down, which can take minutes.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMANDS, calmDown } from './simulation/commands.ts';
import { checkEffects, checkOutcome } from './simulation/invariants.ts';
import { World } from './simulation/world.ts';

const numRuns = Number(process.env.INTERLEAVINGS ?? 400);
const seed = Number(process.env.INTERLEAVINGS_SEED ?? 1);

const seldom = fc.constantFrom(false, false, true);

const tool = fc.record({
  timeoutMs: fc.constantFrom(500, 3_000),
  dedupesForMs: fc.constantFrom(null, null, 4_000, 86_400_000),
  reconcileForMs: fc.constantFrom(100, 2_000, 6_000),
  readsBack: fc.constantFrom(true, true, false),
  namesResource: fc.constantFrom(true, true, true, false),
  needsApproval: seldom,
  needsRead: seldom,
  hasBusinessKey: seldom,
  repeatable: seldom,
});

// Few orders and amounts, so that runs meet and proposals repeat.
const call = fc.record({
  tool: fc.constantFrom('refund', 'refund', 'refund', 'credit', 'read'),
  order: fc.constantFrom(1, 1, 1, 2),
  cents: fc.constantFrom(100, 100, 100, 200),
});

const run = fc.record({
  actor: fc.constantFrom('C-17', 'C-17', 'C-17', 'C-18'),
  deadlineMs: fc.constantFrom(null, null, null, 1_500, 8_000),
  seconds: fc.constantFrom(900, 900, 900, 2),
  // An empty turn is an answer. The turns after it wait for a follow-up.
  turns: fc.array(fc.array(call, { maxLength: 3 }), { minLength: 2, maxLength: 7 }),
});

const WEIGHTS = { work: 110, approve: 6, resolve: 6, followUp: 4, resume: 6, wake: 3, passTime: 3, scheduleProbes: 2 };
const names = Object.keys(COMMANDS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));
const command = fc.noBias(fc.tuple(fc.constantFrom(...names), fc.nat(11), fc.nat(239)));

const scenario = fc.record({
  tools: fc.record({ refund: tool, credit: tool }),
  runs: fc.array(run, { minLength: 2, maxLength: 3 }),
  horizonMs: fc.constantFrom(5_000, 86_400_000),
});

test('writes stay true to the destination under any interleaving of faults', { timeout: 100 * numRuns }, () => {
  const reached = new Set();
  const schedule = fc.array(command, { maxLength: 600, size: 'max' });
  fc.assert(
    fc.property(scenario, schedule, (setup, commands) => {
      const world = new World(setup);
      for (const [name, which, roll] of commands) {
        COMMANDS[name](world, which, roll);
        checkEffects(world);
        if (world.holds.size > 0 && world.calls.some(({ call }) => call.operation?.doubt?.pausedAt))
          reached.add('resend_withheld');
      }
      calmDown(world);
      checkEffects(world);
      checkOutcome(world);

      for (const { run, call } of world.calls) {
        const { reason, repeatOf, operation, approval } = call;
        reached.add(reason);
        if (repeatOf) reached.add(repeatOf.runId === run.state.origin.id ? 'repeat' : 'repeat_across_runs');
        if (approval?.possibleDuplicate) reached.add('possible_duplicate');
        if (operation && operation.id !== operation.idempotencyKey) reached.add('key_reused');
        if (operation?.sends > 1 && call.trail[0].outcome === 'timed_out') reached.add('resent');
      }
    }),
    { numRuns, seed, endOnFailure: !process.env.INTERLEAVINGS_SHRINK },
  );

  // Schedules that never get this far would prove little.
  const wanted = `read_back acknowledged not_final mismatch no_finding never_final failed_at_destination run_stopped
    resolved_applied resolved_not_applied approval_denied approval_expired stale_facts resource_in_doubt
    business_key_taken repeat repeat_across_runs possible_duplicate key_reused resent resend_withheld`.split(/\s+/);
  expect(wanted.filter((name) => !reached.has(name))).toEqual([]);
});
