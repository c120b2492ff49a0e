export * from './api-keys.ts';
export * from './commit-runs.ts';
export * from './database/index.ts';
export * from './find-due.ts';
export * from './lists.ts';
export * from './load-neighbours.ts';
export * from './load-runs.ts';
export * from './schema.ts';
