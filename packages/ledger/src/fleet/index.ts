export * from './outcomes.ts';
export * from './pauses.ts';
export * from './waits.ts';
export * from './workers.ts';
