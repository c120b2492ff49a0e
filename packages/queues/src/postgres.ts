import { assertSchemaCompatibility, PostgresConnection, PostgresQueueBackend, runMigrations } from 'bullmq';
import type pg from 'pg';
import type { Backend } from './backend.ts';
import { SharedListener } from './postgres-listener.ts';
import type { Report } from './report.ts';

/** Its search path must be `bullmq`. The caller ends it, after closing the queues. */
export type QueuePool = Pick<pg.Pool, 'query' | 'connect' | 'end' | 'on'>;

/** Processes that migrate together take turns, under BullMQ's advisory lock. */
export async function migrateQueues(pool: QueuePool): Promise<void> {
  const client = await pool.connect();
  await runMigrations(client).finally(() => client.release());
}

/** BullMQ remembers a failed schema check for good, so a process that started during an outage would never work. */
class RecheckingConnection extends PostgresConnection {
  #checked: Promise<unknown> | undefined;

  override async waitUntilReady(): Promise<void> {
    this.#checked ??= assertSchemaCompatibility(this.pool).catch((error: unknown) => {
      this.#checked = undefined;
      throw error;
    });
    await this.#checked;
  }
}

/** However many queues there are, one connection of the pool is held. */
export function postgresBackend(pool: QueuePool, report: Report): Backend {
  const connection = new RecheckingConnection(pool);
  const listener = new SharedListener(pool, report);

  class SharingBackend extends PostgresQueueBackend {
    readonly #wakeUps = listener.subscription(this.qualifiedName);

    override waitUntilReady(): Promise<void> {
      return connection.waitUntilReady();
    }

    /** No marker means "look now" to a worker, as it does after a timeout. */
    override async waitForJob(seconds: number): Promise<null> {
      await this.#wakeUps.next(seconds * 1000);
      return null;
    }

    override async close(): Promise<void> {
      this.#wakeUps.close();
    }
  }

  return {
    pollSeconds: 10,
    connect: (name, options) => new SharingBackend(connection, name, { ...options, connection: pool }, false),
    reachable: () => connection.waitUntilReady(),
    ping: () => connection.waitUntilReady().then(() => pool.query('select 1')),
    publish: (topic, messages) =>
      pool.query('select pg_notify($1, message) from unnest($2::text[]) as message', [`readback_${topic}`, messages]),
    subscribe: (topic, subscriber) => listener.subscribe(`readback_${topic}`, subscriber),
    close: () => listener.close(),
  };
}
