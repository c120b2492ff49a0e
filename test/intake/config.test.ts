import { defineAgent, defineConfig, startReadback } from 'readback';
import { expect, test } from 'vitest';
import { task } from '../support/app.ts';

const agents = [defineAgent({ name: 'support', model: 'claude-sonnet-5-6' })];
const nightly = { name: 'nightly', cron: '0 2 * * *', timezone: 'Europe/Berlin', tenant: 'acme', ...task() };

test.for<[object, string]>([
  [{ cron: '61 * * * *' }, 'cron: Invalid value for minute: 61.'],
  [{ cron: '2027-01-01T00:00:00' }, 'cron: invalid'],
  [{ cron: '0 0 31 2 *' }, 'cron: no date matches it.'],
  [{ timezone: 'Berlin' }, 'timezone: must be an IANA time zone'],
  [{ agent: 'billing' }, 'agent: there is no agent named "billing"'],
  [{ tenant: undefined }, 'tenant: '],
  [{ input: '' }, 'input: must not be blank'],
  [{ tools: ['get_order'] }, 'tools: agent "support" has no tool named "get_order"'],
  [{ timeZone: 'UTC' }, 'Unrecognized key: "timeZone"'],
  [{ deadline: '2027-01-01T00:00:00Z' }, 'deadline: would be the same time for every tick'],
])('a schedule with %j fails at load', ([change, problem]) => {
  expect(() => defineConfig({ agents, schedules: [{ ...nightly, ...change }] })).toThrow(
    `Schedule "nightly": ${problem}`,
  );
});

test('schedules are checked in a config that did not come from defineConfig', async () => {
  const start = (...schedules: (typeof nightly)[]) => startReadback({ agents, schedules }, { embedded: 'memory' });
  await expect(start({ ...nightly, agent: 'billing' })).rejects.toThrow('Schedule "nightly"');
  await expect(start(nightly, nightly)).rejects.toThrow('two schedules are named "nightly"');
});

test.for<[object, string]>([
  [{ queue: 'turn' }, "Readback's own"],
  [{ queue: 'tool.get_order' }, "Readback's own"],
  [{ queue: 'shop:tasks' }, 'no colon'],
  [{ queue: 'other' }, '"other" is listed twice'],
  [{ tenants: 'acme' }, "a list of tenants, or '*'"],
  [{ tenants: [] }, 'must name a tenant'],
  [{ tenants: ['*'] }, 'not in a list'],
])('an intake queue with %j fails at load', ([change, problem]) => {
  const intake = [
    { queue: 'other', tenants: '*' as const },
    { queue: 'tasks', tenants: ['acme'], ...change },
  ];
  expect(() => defineConfig({ agents, intake })).toThrow(problem);
});
