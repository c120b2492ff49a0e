// An empty ledger, one with a million finished runs and 100,000 waiting for approval, and one with a tenth of that.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { findRunsToSweep, openDatabase } from '../../../packages/ledger/src/index.ts';
import { inTurns, msOf, rateOf } from '../measure.ts';
import { copyRun, FINISHED } from '../seed.ts';
import { ALL_ROLES, startStage, USUAL } from '../stage.ts';

const routesFor = ({ id, idempotencyKey }) => [
  ...['', 'tenant=acme', 'status=answered', 'status=failed', 'status=running', 'status=awaiting_approval']
    .concat('reason=approval', 'reason=backlog', 'tenant=acme&reason=approval&tool=waive', 'agent=other')
    .concat('tool=waive', 'tool=refund', 'tenant=acme&tool=waive', 'until=2h', `idempotencyKey=${idempotencyKey}`)
    .map((query) => `/v1/runs?${query}`),
  ...['', 'tenant=acme', 'status=denied', 'status=any', `run=${id}`].map((query) => `/v1/approvals?${query}`),
  ...[
    '',
    'tenant=acme',
    'status=unconfirmed',
    'status=rejected',
    'tool=note&version=2',
    'resource=order:A1',
    `run=${id}`,
  ].map((query) => `/v1/operations?${query}`),
  ...['/v1/deliveries', '/v1/actions', '/v1/stuck', '/metrics'],
];

async function fill(stage, finished: number) {
  const seeder = new pg.Client(stage.postgres.url);
  await seeder.connect();
  const [answered, waiting] = await Promise.all([stage.run(USUAL), stage.run('lookup_0 waive')]);
  await copyRun(seeder, answered.id, answered.receipts[0].operationId, finished);
  await copyRun(seeder, waiting.id, waiting.calls[1].approvalId, finished / 10);
  await seeder.query('vacuum analyze');
  await seeder.query('checkpoint');
  await seeder.end();

  const key = await stage.readback('keys', 'create', '--all-tenants', '--role', 'operator', '--name', 'bench');
  async function time(path: string): Promise<number> {
    // The gauges are read once a second at most.
    if (path === '/metrics') await sleep(1_100);
    return msOf(async () => {
      const response = await fetch(stage.api.url + path, { headers: { authorization: `Bearer ${key}` } });
      const body = await response.text();
      if (!response.ok) throw new Error(`${path} answered ${body}`);
    });
  }
  const { pool, close } = await openDatabase({ url: stage.postgres.url }, { onError: console.error });
  return { stage, pool, close, time, routes: routesFor(answered) };
}

export async function ledger() {
  const stages = [];
  const ledgers = [];
  try {
    for (const finished of [0, FINISHED / 10, FINISHED]) {
      stages.push(await startStage({ roles: ALL_ROLES }));
      ledgers.push(await fill(stages.at(-1), finished));
    }
    const [empty, tenth, full] = ledgers;
    const compare = (sample) => inTurns(9, { tenth: () => sample(tenth), full: () => sample(full) });
    const ms = { sweep: await compare(({ pool }) => msOf(() => findRunsToSweep({ pool }, 500))) };
    for (const [n, route] of full.routes.entries()) {
      ms[route.replace(/[\w-]{32,}/, '…')] = await compare(({ time, routes }) => time(routes[n]));
    }
    console.table(ms);
    const rate = ({ stage }) => rateOf(() => stage.run(USUAL));
    const { rows } = await full.pool.query('select pg_size_pretty(pg_database_size(current_database())) as size');
    return { ...rows[0], 'runs/s': await inTurns(7, { empty: () => rate(empty), full: () => rate(full) }) };
  } finally {
    await Promise.all(ledgers.map(({ close }) => close()));
    await Promise.all(stages.map((stage) => stage.stop()));
  }
}
