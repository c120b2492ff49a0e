import { type Catalogue, type Logger, type Neighbours, type Origin, SetupError } from '@readback/core';
import {
  type Database,
  findOriginsByKey,
  identifyLedger,
  isUnreachable,
  type Ledger,
  ledgerOn,
  migrateLedger,
  type NeighbourKeys,
  openDatabase,
  readClock,
  type TaskKey,
} from '@readback/ledger';
import { migrateQueues, openQueues, type Queues } from '@readback/queues';
import { Door } from './admission/door.ts';
import { FleetSight } from './fleet/sight.ts';
import { Audience } from './live/audience.ts';
import { Broadcaster } from './live/broadcaster.ts';
import { batched } from './store/batched.ts';
import { Committer } from './store/committer.ts';
import { neighbourFinder } from './store/neighbours.ts';
import { RunCache } from './store/run-cache.ts';
import { Snapshots } from './store/snapshots.ts';

/** With a Redis the mode is fleet, and without it Postgres. `embedded` is a folder, or `memory`. */
export type Storage = { databaseUrl: string; redisUrl?: string } | { embedded: string };

/** What all the services of one process share. */
export interface Engine {
  catalogue: Catalogue;
  log: Logger;
  ledger: Ledger;
  queues: Queues;
  runs: RunCache;
  committer: Committer;
  snapshots: Snapshots;
  door: Door;
  fleet: FleetSight;
  audience: Audience;
  broadcaster: Broadcaster;
  neighbours(keys: NeighbourKeys): Promise<Neighbours>;
  originByKey(key: TaskKey): Promise<Origin | undefined>;
  close(): Promise<void>;
}

function connect(storage: Storage, log: Logger, silenceMs?: number): Promise<Database> {
  const onError = (err: Error): void => log.warn({ err }, 'a database connection was lost');
  return openDatabase('embedded' in storage ? storage : { url: storage.databaseUrl }, { onError, silenceMs });
}

/** Both kinds of queue get their schema, so that moving between modes takes no migration. */
async function migrateAll(database: Database): Promise<string[]> {
  const applied = await migrateLedger(ledgerOn(database.pool));
  await migrateQueues(database.queuePool());
  return applied;
}

/** Returns the names of the ledger's migrations that it ran. */
export async function migrate(storage: Storage, log: Logger): Promise<string[]> {
  const database = await connect(storage, log, 0);
  try {
    return await migrateAll(database);
  } catch (error) {
    throw explained(error);
  } finally {
    await database.close();
  }
}

/** An embedded database is migrated here. A server's is not: that is `migrate`'s job. */
export async function openEngine(catalogue: Catalogue, storage: Storage, log: Logger): Promise<Engine> {
  const database = await connect(storage, log);
  try {
    if (database.embedded) await migrateAll(database);
    const ledger = ledgerOn(database.pool);
    const prefix = `readback-${await identifyLedger(ledger)}`;
    const runs = new RunCache(ledger);
    const askedAt = performance.now();
    runs.observe(await readClock(ledger), askedAt);

    const redisUrl = 'redisUrl' in storage && storage.redisUrl;
    const queues = openQueues(redisUrl ? { redisUrl } : { pool: database.queuePool() }, { prefix, log });
    const dispatches = new Set<Promise<void>>();
    const committer = new Committer(ledger, runs, catalogue, (items) => {
      const dispatch = queues.dispatch(items).finally(() => dispatches.delete(dispatch));
      dispatches.add(dispatch);
    });
    const audience = new Audience(queues, runs);
    const broadcaster = new Broadcaster(queues, runs);
    return {
      catalogue,
      log,
      ledger,
      queues,
      runs,
      committer,
      audience,
      broadcaster,
      snapshots: new Snapshots(ledger, runs),
      door: new Door(ledger, runs, catalogue.config.limits),
      fleet: new FleetSight(ledger),
      neighbours: neighbourFinder(ledger),
      originByKey: batched((keys: readonly TaskKey[]) => findOriginsByKey(ledger, keys)),
      async close() {
        runs.endWaits();
        await Promise.all([...dispatches, audience.close(), broadcaster.close()]);
        await queues.close();
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw explained(error);
  }
}

const ADVICE: Record<string, string> = {
  '28P01': 'Postgres refused the password, so check the user and password in DATABASE_URL.',
  '28000': 'Postgres refused the user, so check the user in DATABASE_URL.',
  '3D000': 'The database named in DATABASE_URL does not exist, so create it and run `readback migrate`.',
  '42501': 'The user in DATABASE_URL lacks a privilege, so grant it the `readback` and `bullmq` schemas.',
  ERR_INVALID_URL: 'A server address is not a URL, so check DATABASE_URL and REDIS_URL.',
};

function explained(error: unknown): unknown {
  const { code = 'no answer' } = Object(error);
  const unreachable = `Postgres cannot be reached (${code}), so start it or correct DATABASE_URL.`;
  const advice = ADVICE[code] ?? (isUnreachable(error) ? unreachable : undefined);
  return advice ? new SetupError(advice, { cause: error }) : error;
}
