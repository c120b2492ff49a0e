export * from './intake/borrowed.ts';
export * from './intake/keys.ts';
export * from './intake/schedules.ts';
