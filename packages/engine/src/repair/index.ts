export { type ActionFilter, actionFilterSchema, actOnCommandLine, type Explained, explainedSchema } from './actions.ts';
export { startRetention } from './retention.ts';
export { type RetryFilter, type RetryOptions, retryFilterSchema, retryOptionsSchema } from './retry.ts';
