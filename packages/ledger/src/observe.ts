import type { Ledger } from './schema.ts';

/** Each count reads a partial index, so deliveries that were made cost nothing. */
export async function countUndelivered({ pool }: Ledger): Promise<Record<'pending' | 'dead', number>> {
  const { rows } = await pool.query(
    `select (select count(*) from readback.deliveries where status = 'pending')::int as pending,
      (select count(*) from readback.deliveries where status = 'dead')::int as dead`,
  );
  return rows[0];
}
