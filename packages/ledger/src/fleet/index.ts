export * from './waits.ts';
