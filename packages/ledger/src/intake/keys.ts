import type { Origin } from '@readback/core';
import type { Borrowed } from './borrowed.ts';

export type TaskKey = Pick<Origin, 'tenant' | 'idempotencyKey'>;

/** For keys that an insert has just found taken. Answers in the order asked. */
export async function findOriginsByKey({ pool }: Borrowed, keys: readonly TaskKey[]): Promise<(Origin | undefined)[]> {
  const { rows } = await pool.query<{ origin: string | null }>({
    text: `select (select origin from readback.runs where tenant = asked.tenant and idempotency_key = asked.key)
           from unnest($1::text[], $2::text[]) with ordinality as asked (tenant, key, place) order by place`,
    values: [keys.map(({ tenant }) => tenant), keys.map(({ idempotencyKey }) => idempotencyKey)],
  });
  return rows.map(({ origin }) => (origin === null ? undefined : JSON.parse(origin)));
}
