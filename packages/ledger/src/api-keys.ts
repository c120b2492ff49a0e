import { type ApiKey, isoTime, type Role } from '@readback/core';
import { type Selectable, sql } from 'kysely';
import type { Ledger, Tables } from './schema.ts';

function toKey(row: Selectable<Tables['api_keys']>): ApiKey {
  return {
    id: row.id,
    name: row.name,
    role: row.role as Role,
    tenant: row.tenant,
    createdAt: isoTime(Number(row.created_at)),
    revokedAt: row.revoked_at === null ? null : isoTime(Number(row.revoked_at)),
  };
}

export async function insertKey(
  { db }: Ledger,
  key: Pick<ApiKey, 'id' | 'name' | 'role' | 'tenant'> & { digest: string },
): Promise<ApiKey> {
  return toKey(await db.insertInto('api_keys').values(key).returningAll().executeTakeFirstOrThrow());
}

/** In the order asked, with null for a key that is unknown or revoked. */
export async function findLiveKeys({ db }: Ledger, digests: readonly string[]): Promise<(ApiKey | null)[]> {
  const rows = await db
    .selectFrom('api_keys')
    .selectAll()
    .where('digest', 'in', [...new Set(digests)])
    .where('revoked_at', 'is', null)
    .execute();
  const keys = new Map(rows.map((row) => [row.digest, toKey(row)]));
  return digests.map((digest) => keys.get(digest) ?? null);
}

export async function listKeys({ db }: Ledger): Promise<ApiKey[]> {
  return (await db.selectFrom('api_keys').selectAll().orderBy('id').execute()).map(toKey);
}

export async function revokeKey({ db }: Ledger, id: string): Promise<ApiKey | null> {
  const row = await db
    .updateTable('api_keys')
    .set({ revoked_at: sql`coalesce(revoked_at, readback.now_ms())` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  return row ? toKey(row) : null;
}
