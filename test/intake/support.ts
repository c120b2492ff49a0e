import type { UpstreamTask } from 'readback';
import { expect } from 'vitest';
import { type App, eventually, task } from '../support/app.ts';

export const keyed = (idempotencyKey: string, rest: object = {}): UpstreamTask => ({
  tenant: 'acme',
  idempotencyKey,
  ...task(),
  ...rest,
});

export const serversOf = (app: App) => app.storage.options as { databaseUrl: string; redisUrl?: string };

export async function storedKeys(app: App): Promise<string[]> {
  const rows = await app.storage.sql<{ key: string }>('select idempotency_key as key from readback.runs order by 1');
  return rows.map(({ key }) => key);
}

export const logged = (app: App, fields: object): Promise<void> =>
  eventually(() => expect(app.logs).toContainEqual(expect.objectContaining(fields)));
