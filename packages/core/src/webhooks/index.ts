export * from '../definitions/webhooks.ts';
