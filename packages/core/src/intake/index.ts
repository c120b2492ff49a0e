export * from '../definitions/intake.ts';
export * from '../definitions/schedules.ts';
export * from './json-text.ts';
export * from './keyed-task.ts';
export * from './scheduled-task.ts';
export * from './timetable.ts';
