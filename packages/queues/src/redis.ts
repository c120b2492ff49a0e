import { once } from 'node:events';
import { createRedisBackend } from 'bullmq';
import { Redis, type RedisOptions } from 'ioredis';
import { ANSWER_MS, type Backend, HEARTBEAT_MS, queueError, RETRY_MS, type Subscriber } from './backend.ts';
import type { Report } from './report.ts';

const POLL_SECONDS = 3;

const FAIL_FAST: RedisOptions = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  socketTimeout: ANSWER_MS,
};

/** Three shared connections, and a blocking one for each worker. */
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

  const producer = open(FAIL_FAST);
  const triedOnce = once(producer, 'ready').catch(() => {});
  let fetcher: Redis | undefined;

  // Not `lazyConnect`: BullMQ would connect it, and remember a failure for good.
  function forWorkers(): Redis {
    // Blocking connections copy these options, so the silence allowed must outlast a poll.
    fetcher ??= open({ maxRetriesPerRequest: null, socketTimeout: POLL_SECONDS * 1000 + ANSWER_MS });
    return fetcher;
  }

  const subscribers = new Map<string, Subscriber>();
  let listener: Redis | undefined;
  let heartbeat: NodeJS.Timeout | undefined;

  function openListener(): Redis {
    const client = open({ ...FAIL_FAST, autoResubscribe: false });
    client.on('message', (channel, text) => subscribers.get(channel)?.message(text));
    client.on('ready', () => {
      for (const channel of subscribers.keys()) listenTo(channel);
    });
    // A silent connection is dropped once a command goes unanswered. Its failure is reported as the connection's.
    heartbeat = setInterval(() => client.ping().catch(() => {}), HEARTBEAT_MS);
    return client;
  }

  function listenTo(channel: string): void {
    listener?.subscribe(channel).then(
      () => subscribers.get(channel)?.ready?.(),
      (error) => report('connection_failed', error),
    );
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
    async publish(topic, messages) {
      await reachable();
      await Promise.all(messages.map((message) => producer.publish(`${prefix}:${topic}`, message)));
    },
    subscribe(topic, subscriber) {
      const channel = `${prefix}:${topic}`;
      subscribers.set(channel, subscriber);
      listener ??= openListener();
      if (listener.status === 'ready') listenTo(channel);
    },
    close() {
      clearInterval(heartbeat);
      listener?.disconnect();
      producer.disconnect();
      fetcher?.disconnect();
    },
  };
}
