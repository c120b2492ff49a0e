export * from './diagnose.ts';
export * from './outcomes.ts';
export * from './pauses.ts';
export * from './stuck.ts';
export * from './timeline.ts';
export * from './waits.ts';
export * from './workers.ts';
