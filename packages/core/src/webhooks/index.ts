export * from '../definitions/webhooks.ts';
export * from './notices.ts';
export * from './retry.ts';
export * from './views.ts';
