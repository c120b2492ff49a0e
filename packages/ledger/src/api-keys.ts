import { type ApiKey, type Expiry, isoTime, type Role } from '@readback/core';
import { type Selectable, sql } from 'kysely';
import type { Ledger, Tables } from './schema.ts';

const timeOrNull = (ms: string | null): string | null => (ms === null ? null : isoTime(Number(ms)));

export const isLiveKey = sql<boolean>`(api_keys.revoked_at is null
  and (api_keys.expires_at is null or api_keys.expires_at > readback.now_ms()))`;

export function toKey(row: Selectable<Tables['api_keys']>): ApiKey {
  return {
    id: row.id,
    name: row.name,
    role: row.role as Role,
    tenant: row.tenant,
    createdAt: isoTime(Number(row.created_at)),
    expiresAt: timeOrNull(row.expires_at),
    revokedAt: timeOrNull(row.revoked_at),
  };
}

export async function insertKey(
  { db }: Ledger,
  key: Pick<ApiKey, 'id' | 'name' | 'role' | 'tenant'> & { digest: string },
  expiry?: Expiry | null,
): Promise<ApiKey> {
  const expires_at = expiry && ('at' in expiry ? String(expiry.at) : sql<string>`readback.now_ms() + ${expiry.inMs}`);
  return toKey(
    await db
      .insertInto('api_keys')
      .values({ ...key, expires_at })
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
}

/** In the order asked, with null for a key that is unknown, revoked or expired. */
export async function findLiveKeys({ db }: Ledger, digests: readonly string[]): Promise<(ApiKey | null)[]> {
  const rows = await db
    .selectFrom('api_keys')
    .selectAll()
    .where('digest', 'in', [...new Set(digests)])
    .where(isLiveKey)
    .execute();
  const keys = new Map(rows.map((row) => [row.digest, toKey(row)]));
  return digests.map((digest) => keys.get(digest) ?? null);
}

export async function listKeys({ db }: Ledger): Promise<ApiKey[]> {
  return (await db.selectFrom('api_keys').selectAll().orderBy('id').execute()).map(toKey);
}

export async function findKey({ db }: Ledger, id: string): Promise<ApiKey | null> {
  const row = await db.selectFrom('api_keys').selectAll().where('id', '=', id).executeTakeFirst();
  return row ? toKey(row) : null;
}

export async function revokeKey({ db }: Ledger, id: string): Promise<ApiKey> {
  const row = await db
    .updateTable('api_keys')
    .set({ revoked_at: sql`coalesce(revoked_at, readback.now_ms())` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return toKey(row);
}
