export { type ActionFilter, actionFilterSchema, actOnCommandLine, type Explained } from './actions.ts';
export { startRetention } from './retention.ts';
export { retryFilterSchema, retryOptionsSchema } from './retry.ts';
