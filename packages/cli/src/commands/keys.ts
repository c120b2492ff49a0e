import { type ApiKey, type Role, SetupError } from '@readback/core';
import { type Columns, type OutputFlags, present, presentPage, table } from '../shell/output.ts';
import { ask } from '../shell/session.ts';
import { existingStorage, type StorageFlags, storageFrom } from '../shell/storage.ts';

type Flags = StorageFlags & OutputFlags;

const COLUMNS: Columns<ApiKey> = {
  ID: (key) => key.id,
  ROLE: (key) => key.role,
  TENANT: (key) => key.tenant ?? '(all)',
  CREATED: (key) => key.createdAt,
  EXPIRES: (key) => key.expiresAt,
  REVOKED: (key) => key.revokedAt,
  NAME: (key) => key.name,
};

export async function create(
  flags: Flags & { name: string; role: Role; tenant?: string; allTenants?: boolean; expires?: string },
): Promise<void> {
  const { name, role, tenant = null, allTenants, expires } = flags;
  if (tenant === null && !allTenants) {
    throw new SetupError('A key needs a tenant, so give --tenant, or --all-tenants for an operator key.');
  }
  const key = await ask(storageFrom(flags), ({ keys }) => keys.create({ name, role, tenant, expires }));
  present(flags, key, ({ secret }) => [secret]);
}

export async function list(flags: Flags): Promise<void> {
  const data = await ask(existingStorage(flags), ({ keys }) => keys.list());
  presentPage(flags, { data, nextCursor: null }, COLUMNS, 'No keys.');
}

export async function revoke(flags: Flags, id: string): Promise<void> {
  present(flags, await ask(existingStorage(flags), ({ keys }) => keys.revoke(id)), (key) => table([key], COLUMNS));
}
