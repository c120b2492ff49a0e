import type { ApiKey } from '@readback/core';
import { sql } from 'kysely';
import { isLiveKey, toKey } from './api-keys.ts';
import type { Ledger } from './schema.ts';

const now = sql<string>`readback.now_ms()`;

/** Each sign-in clears away those that have expired. */
export async function insertSession({ db }: Ledger, digest: string, keyIds: string[], forMs: number): Promise<void> {
  await db.deleteFrom('sessions').where('expires_at', '<=', now).execute();
  await db
    .insertInto('sessions')
    .values({ digest, key_ids: keyIds, expires_at: sql`${now} + ${forMs}` })
    .execute();
}

/** Its keys that are neither revoked nor expired, in the order given. None, if the session itself has ended. */
export async function findSessionKeys({ db }: Ledger, digest: string): Promise<ApiKey[]> {
  const rows = await db
    .selectFrom('sessions')
    .innerJoin('api_keys', (join) => join.on(sql<boolean>`api_keys.id = any (key_ids)`))
    .selectAll('api_keys')
    .where('sessions.digest', '=', digest)
    .where('sessions.expires_at', '>', now)
    .where(isLiveKey)
    .orderBy(sql`array_position(key_ids, api_keys.id)`)
    .execute();
  return rows.map(toKey);
}

export async function deleteSession({ db }: Ledger, digest: string): Promise<void> {
  await db.deleteFrom('sessions').where('digest', '=', digest).execute();
}
