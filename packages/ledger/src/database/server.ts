import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type Database, type DatabaseOptions, USE_QUEUE_SCHEMA } from './database.ts';

const CLOSE_GRACE_MS = 2_000;

/**
 * Every statement here reads few rows, but on a large table the planner may think otherwise. It would then spend a
 * quarter of a second compiling one that takes a millisecond, or start workers for it.
 */
const PLAN_PLAINLY = 'set jit = off; set max_parallel_workers_per_gather = 0';

export function openServer(url: string, { onError, silenceMs = 20_000 }: DatabaseOptions): Database {
  const sockets = new Set<Socket>();

  function openPool(config: pg.PoolConfig): pg.Pool {
    const pool = new pg.Pool({
      connectionString: url,
      fallback_application_name: 'readback',
      connectionTimeoutMillis: 5_000,
      idleTimeoutMillis: 60_000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      ...config,
    });
    pool.on('error', (error) => onError(error));
    pool.on('connect', (client) => {
      // A checked-out client's error reaches its holder as a failed query. Unheard, it would end the process.
      client.on('error', () => {});
      const socket = client.connection.stream as Socket;
      sockets.add(socket);
      socket.once('close', () => sockets.delete(socket));
      dropWhenSilent(client, socket, silenceMs);
    });
    return pool;
  }

  const pool = openPool({ max: 10, onConnect: (client) => client.query(PLAN_PLAINLY) });
  // Not a startup option, which one in the URL would replace.
  const queuePool = openPool({ max: 6, onConnect: (client) => client.query(USE_QUEUE_SCHEMA) });
  // BullMQ adds a listener for each queue.
  queuePool.setMaxListeners(0);

  async function close(): Promise<void> {
    const ended = Promise.all([pool, queuePool].map((each) => (each.ending ? undefined : each.end())));
    await Promise.race([ended, sleep(CLOSE_GRACE_MS, undefined, { ref: false })]);
    for (const socket of sockets) socket.destroy();
  }
  return { embedded: false, pool, queuePool: () => queuePool, close };
}

/** pg's own `query_timeout` keeps the connection, which then returns to the pool still stuck. */
function dropWhenSilent(client: pg.PoolClient, socket: Socket, silenceMs: number): void {
  socket.setTimeout(silenceMs);
  socket.on('timeout', () => {
    if ('readyForQuery' in client && client.readyForQuery) return;
    socket.destroy(Object.assign(new Error(`Postgres said nothing for ${silenceMs} ms.`), { code: 'ETIMEDOUT' }));
  });
}
