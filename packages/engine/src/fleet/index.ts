export { pauseSchema, type StuckFilter, stuckFilterSchema } from '../desk/fleet.ts';
export * from './heartbeat.ts';
