import { expect, test } from 'vitest';
import { diagnose, resumeCommand } from '../index.ts';

const refund = { name: 'refund', version: '2', previous: ['1'], takesCalls: true };
const ABLE = { roles: ['turn', 'tool', 'reconciler'], agents: ['support'], tools: [refund] };
const call = { tool: 'refund', kind: 'write' };

const TURN = { queue: 'turn', reason: 'backlog' };
const CALL = { queue: 'tool.refund', reason: 'backlog', call };
const PROBE = { queue: 'reconcile', reason: 'reconciling', call };
const PAUSED = { 'pause:writes': { reason: 'paused' } };
const BROKEN = { 'tool.refund': { reason: 'breaker' } };

test.each([
  ['backlog', CALL, {}, {}],
  ['backlog', TURN, {}, PAUSED],
  ['backlog', { ...CALL, reason: 'paused' }, {}, {}],
  ['backlog', { ...CALL, call: { ...call, version: '1' } }, {}, {}],
  ['no_worker', TURN, { roles: ['api'] }, {}],
  ['no_worker', CALL, { tools: [{ ...refund, takesCalls: false }] }, BROKEN],
  ['no_worker', PROBE, { roles: ['tool'] }, {}],
  ['version_missing', TURN, { agents: [] }, {}],
  ['version_missing', { ...PROBE, call: { ...call, version: '0' } }, {}, {}],
  ['paused', CALL, { tools: [] }, PAUSED],
  ['paused', { ...PROBE, reason: 'paused' }, {}, PAUSED],
  ['approval', { ...CALL, reason: 'approval' }, { tools: [] }, PAUSED],
  ['breaker', CALL, {}, BROKEN],
  ['reconciling', PROBE, { agents: [] }, { ...PAUSED, ...BROKEN }],
  ['reconciling', { ...PROBE, reason: 'paused' }, {}, {}],
])('%s: %j, with a worker that differs by %j and the holds %j', (reason, cause, worker, holds) => {
  const fleet = { workers: [{ ...ABLE, ...worker }], holds: new Map(Object.entries(holds)) };
  expect(diagnose({ tenant: 'shop', agent: 'support', cause }, fleet).reason).toBe(reason);
});

test("a tenant's name stays one word in the advice", () => {
  expect(resumeCommand({ tenant: "o'neil; $x" })).toBe(`readback resume --tenant 'o'\\''neil; $x'`);
});
