import { migrate as migrateSchema } from '@readback/engine';
import { type OutputFlags, present } from '../shell/output.ts';
import { quietLogger } from '../shell/session.ts';
import { type StorageFlags, storageFrom } from '../shell/storage.ts';

export async function migrate(flags: StorageFlags & OutputFlags): Promise<void> {
  const applied = await migrateSchema(storageFrom(flags), quietLogger());
  present(flags, { applied }, () => [...applied.map((name) => `Applied ${name}.`), 'The schema is up to date.']);
}
