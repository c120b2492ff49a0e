// The ledger, reached through an upstream service's own connection.
import { SetupError } from '@readback/core';
import { CompiledQuery } from 'kysely';
import type { Pool } from '../database/index.ts';

interface PgLike {
  query(text: string, values: unknown[]): Promise<{ rows: unknown[] }>;
}

interface KyselyLike {
  withoutPlugins(): { executeQuery(query: never): Promise<{ rows: unknown[] }> };
}

/** A `pg` Client, PoolClient or Pool, or a Kysely instance or transaction, from any copy of those libraries. */
export type CallersConnection = PgLike | KyselyLike;

export interface Borrowed {
  pool: Pick<Pool, 'query'>;
}

const NO_PRIVILEGE = '42501';

/** Each statement must be a `select`. Its rows travel as JSON text, out of reach of the caller's type parsers. */
export function borrow(connection: CallersConnection): Borrowed {
  const send = senderFor(connection);
  async function query({ text, values = [] }: { text: string; values?: unknown[] }): Promise<{ rows: unknown[] }> {
    const { rows } = await send(`select to_json(answer)::text as answer from (${text}) as answer`, values).catch(
      explainPrivilege,
    );
    return { rows: rows.map((row) => JSON.parse((row as { answer: string }).answer)) };
  }
  return { pool: { query: query as Pool['query'] } };
}

function senderFor(connection: CallersConnection): PgLike['query'] {
  const { query, withoutPlugins } = Object(connection);
  if (typeof query === 'function') return (text, values) => (connection as PgLike).query(text, values);
  if (typeof withoutPlugins !== 'function') {
    throw new SetupError('enqueueRun takes a pg client or pool, or a Kysely instance or transaction, before the task.');
  }
  const kysely = (connection as KyselyLike).withoutPlugins();
  return (text, values) => kysely.executeQuery(CompiledQuery.raw(text, values) as never);
}

function explainPrivilege(cause: unknown): never {
  if (Object(cause).code !== NO_PRIVILEGE) throw cause;
  throw new SetupError(
    'This database user lacks a privilege, so grant it usage of the schema `readback`, and select and insert on its tables.',
    { cause },
  );
}

/** Names nothing of the schema outside a string, so that its absence does not abort the transaction. */
export async function ledgerTime({ pool }: Borrowed): Promise<number> {
  const { rows } = await pool.query({
    text: `select floor(extract(epoch from clock_timestamp()) * 1000)::bigint as now,
           to_regclass('readback.runs') is not null as migrated`,
  });
  if (rows[0].migrated) return rows[0].now;
  throw new SetupError("This database does not have Readback's schema, so run `readback migrate` on it.");
}
