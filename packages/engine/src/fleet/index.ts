export { pauseSchema, type StuckFilter, stuckFilterSchema } from '../desk/fleet.ts';
export { type OutcomeFilter, outcomeFilterSchema } from '../desk/outcomes.ts';
export * from './heartbeat.ts';
