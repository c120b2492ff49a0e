export { readRedisFacts } from './doctor.ts';

export type { IntakeOutcome } from './intake.ts';
export { migrateQueues } from './postgres.ts';
export { MAX_MESSAGE_BYTES, openQueues, type Queues } from './queues.ts';
