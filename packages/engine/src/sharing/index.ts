export { UNGUARDED } from '../work/guard.ts';
export * from './tool-guard.ts';
export * from './turn-guard.ts';
