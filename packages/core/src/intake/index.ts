export * from '../definitions/intake.ts';
export * from '../definitions/schedules.ts';
