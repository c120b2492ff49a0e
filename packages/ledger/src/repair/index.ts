export * from './actions.ts';
export * from './erase.ts';
