export { pauseSchema, stuckFilterSchema } from '../desk/fleet.ts';
export { outcomeFilterSchema } from '../desk/outcomes.ts';
export * from './heartbeat.ts';
