export type { ClientOptions } from '@anthropic-ai/sdk';
export type { ReadyClient } from './client.ts';
export { createModel, type Model } from './model.ts';

export { spellsUnsafeNumber } from './tool-input.ts';
