export {
  type Paused,
  type PauseRequest,
  type PauseView,
  pauseSchema,
  type Resumed,
  runTimelineOf,
  type StuckFilter,
  stuckFilterSchema,
} from '../desk/fleet.ts';
export * from './heartbeat.ts';
