// Looks over a deployment. Whatever cannot be reached is a finding, and the other checks go on.
import {
  type Catalogue,
  type Check,
  type CheckName,
  type CheckResult,
  checked,
  type DoctorReport,
  judgeDeploy,
  judgeHeadroom,
  judgePauses,
  judgePostgres,
  judgeTools,
  judgeWaits,
  judgeWorkers,
  judgeWrites,
  type Logger,
  readyCatalogue,
  SetupError,
} from '@readback/core';
import { countOperationsNotFinal, findLatestMigration, POOL_SIZES, readPostgresFacts } from '@readback/ledger';
import { deskFor } from '../desk/desk.ts';
import { type Engine, openEngine, type Storage } from '../engine.ts';
import { checkRedis } from './redis.ts';
import { findStranded } from './stranded.ts';

type Findings = Omit<DoctorReport, 'ok'>;

const ignore = (): void => {};
/** The report says all that a log would. */
const SILENT: Logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };

const LEDGER_CHECKS = ['postgres', 'schema', 'connections', 'workers', 'tools', 'pauses', 'waits', 'writes'] as const;
const NO_FLEET = checked('skipped', 'An embedded database has one process, which is this one.');

const failure = (error: unknown): CheckResult =>
  checked('fail', error instanceof SetupError ? error.message : `The check failed: ${String(error)}`);

const namesFor = (next?: Catalogue): CheckName[] => [...LEDGER_CHECKS, ...(next ? (['deploy'] as const) : [])];

async function checkSchema({ ledger, queues }: Engine, queuesAreHere: boolean): Promise<CheckResult> {
  const current = checked('ok', `It is at ${await findLatestMigration(ledger)}, as this version expects.`);
  if (!queuesAreHere) return current;
  return queues.ping().then(
    () => current,
    (error) => checked('fail', `The queues cannot be used. ${error.message}`, 'Try: readback migrate'),
  );
}

async function checkLedger(engine: Engine, storage: Storage, next?: Catalogue): Promise<Findings> {
  const { ledger } = engine;
  const { fleet, pauses } = deskFor(engine, { tenant: null });
  const queuesAreHere = 'embedded' in storage || !storage.redisUrl;
  const each = POOL_SIZES.ledger + (queuesAreHere ? POOL_SIZES.queues : 0);
  const ofFleet = (ask: () => Promise<CheckResult>) => async () => ('embedded' in storage ? NO_FLEET : ask());
  const findings: Findings = { checks: [], stranded: null };

  const asks: Partial<Record<CheckName, () => Promise<CheckResult>>> = {
    postgres: async () => judgePostgres(await readPostgresFacts(ledger)),
    schema: () => checkSchema(engine, queuesAreHere),
    connections: ofFleet(async () =>
      judgeHeadroom(await readPostgresFacts(ledger), (await fleet.workers()).length, each),
    ),
    workers: ofFleet(async () => judgeWorkers(await fleet.workers())),
    tools: ofFleet(async () => judgeTools(await fleet.workers(), await fleet.stuck(), [...(next?.tools.keys() ?? [])])),
    pauses: async () => judgePauses(await pauses.list()),
    waits: ofFleet(async () => judgeWaits(await fleet.stuck())),
    writes: async () => judgeWrites(await countOperationsNotFinal(ledger)),
  };
  if (next) {
    asks.deploy = async () => {
      findings.stranded = await findStranded(ledger, next);
      return judgeDeploy(findings.stranded);
    };
  }
  // One at a time, so that it works on a server that has a single connection left.
  for (const [name, ask] of Object.entries(asks))
    findings.checks.push({ name: name as CheckName, ...(await ask().catch(failure)) });
  return findings;
}

function unopened(error: unknown, storage: Storage, next?: Catalogue): Findings {
  // A refusal that no error of the driver's lies behind is the ledger's own, of the schema that it found.
  const isOfSchema = error instanceof SetupError && !error.cause && !('embedded' in storage);
  const known: Partial<Record<CheckName, CheckResult>> = isOfSchema
    ? { postgres: checked('ok', 'Postgres answers.'), schema: failure(error) }
    : { postgres: failure(error) };
  const skipped = checked('skipped', isOfSchema ? 'It takes the schema.' : 'It takes Postgres.');
  return { checks: namesFor(next).map((name) => ({ name, ...(known[name] ?? skipped) })), stranded: null };
}

/** `next` is a config that is about to be deployed. */
export async function examine(storage: Storage, next?: Catalogue): Promise<DoctorReport> {
  const [redis, { checks, stranded }] = await Promise.all([
    checkRedis('embedded' in storage ? undefined : storage.redisUrl),
    openEngine(readyCatalogue({ agents: [] }), storage, SILENT).then(
      (engine) => checkLedger(engine, storage, next).finally(engine.close),
      (error) => unopened(error, storage, next),
    ),
  ]);
  const all: Check[] = checks.toSpliced(LEDGER_CHECKS.indexOf('workers'), 0, ...redis);
  return { ok: all.every(({ status }) => status !== 'fail'), checks: all, stranded };
}
