export type { ConsumeOptions } from './consume.ts';
export { readRedisFacts } from './doctor.ts';
export type { Closable } from './fetch.ts';
export type { IntakeOutcome } from './intake.ts';
export { migrateQueues, type QueuePool } from './postgres.ts';
export { MAX_MESSAGE_BYTES, openQueues, type QueueBackend, type QueueOptions, type Queues } from './queues.ts';
