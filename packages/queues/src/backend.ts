import type { BackendFactory, IQueueBackend } from 'bullmq';

export interface Subscriber {
  /** Must not throw. */
  message(text: string): void;
  /** The subscription has begun, or begun again after a lost connection. */
  ready?(): void;
}

/** What differs between Redis and Postgres. BullMQ's queues and workers own no shared connection. */
export interface Backend {
  prefix?: string;
  /** An idle worker looks for jobs this often, in case a wake-up was lost. */
  pollSeconds: number;
  /** Commands for a queue fail during an outage; a worker's may wait it out. */
  connect: BackendFactory<IQueueBackend, object>;
  /** Rejects when the backend is known to be down. */
  reachable(): Promise<void>;
  ping(): Promise<unknown>;
  publish(topic: string, messages: readonly string[]): Promise<unknown>;
  subscribe(topic: string, subscriber: Subscriber): void;
  close(): void;
}

/** How long an answer may take before the backend counts as unreachable. */
export const ANSWER_MS = 2_000;
/** How often a connection that just listens is checked. */
export const HEARTBEAT_MS = 2_000;
/** The pause before a failed connection or fetch is tried again. */
export const RETRY_MS = 250;

export function queueError(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** Stops waiting for `work`, which may still finish. */
export function within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(queueError('ETIMEDOUT', `The queues did not answer in ${ms} ms.`)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
