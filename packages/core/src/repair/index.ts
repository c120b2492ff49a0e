export * from './actions.ts';
export * from './erase.ts';
export * from './expiry.ts';
export * from './retry.ts';
