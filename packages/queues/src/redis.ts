import { once } from 'node:events';
import { createRedisBackend } from 'bullmq';
import { Redis, type RedisOptions } from 'ioredis';
import { ANSWER_MS, type Backend, queueError, RETRY_MS } from './backend.ts';
import type { Report } from './report.ts';

const POLL_SECONDS = 3;

/** Two shared connections, and a blocking one for each worker. */
export function redisBackend(url: string, prefix: string, report: Report): Backend {
  function open(options: RedisOptions): Redis {
    const client = new Redis(url, {
      connectTimeout: 5_000,
      disconnectTimeout: 100,
      retryStrategy: (attempt) => Math.min(attempt * RETRY_MS, 1_000),
      // After a failover, the old primary keeps the connection and refuses every write.
      reconnectOnError: (error) => error.message.includes('READONLY'),
      ...options,
    });
    return client.setMaxListeners(0).on('error', (error) => report('connection_failed', error));
  }

  const producer = open({
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    socketTimeout: ANSWER_MS,
  });
  const triedOnce = once(producer, 'ready').catch(() => {});
  let fetcher: Redis | undefined;

  // Not `lazyConnect`: BullMQ would connect it, and remember a failure for good.
  function forWorkers(): Redis {
    // Blocking connections copy these options, so the silence allowed must outlast a poll.
    fetcher ??= open({ maxRetriesPerRequest: null, socketTimeout: POLL_SECONDS * 1000 + ANSWER_MS });
    return fetcher;
  }

  async function reachable(): Promise<void> {
    if (producer.status !== 'ready') await triedOnce;
    if (producer.status !== 'ready') throw queueError('ENOTCONN', 'Redis is not connected.');
  }

  return {
    prefix,
    pollSeconds: POLL_SECONDS,
    connect: (name, options, role) =>
      createRedisBackend(
        name,
        { ...options, connection: role?.withBlockingConnection ? forWorkers() : producer },
        role,
      ),
    reachable,
    ping: () => reachable().then(() => producer.ping()),
    close() {
      producer.disconnect();
      fetcher?.disconnect();
    },
  };
}
