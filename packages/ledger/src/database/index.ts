import type { Database, DatabaseOptions } from './database.ts';
import { openEmbedded } from './embedded.ts';
import { openServer } from './server.ts';

export type { Database, DatabaseOptions, Pool } from './database.ts';
export { isUnreachable } from './unreachable.ts';

/** `embedded` is a folder, or `memory`. A server is not contacted until it is queried. */
export async function openDatabase(
  where: { url: string } | { embedded: string },
  options: DatabaseOptions,
): Promise<Database> {
  return 'url' in where ? openServer(where.url, options) : openEmbedded(where.embedded, options);
}
