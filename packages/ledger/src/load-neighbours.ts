import { type CallStatus, LEFT_NO_EFFECT, LIMITS } from '@readback/core';
import type { Ledger } from './schema.ts';

export interface NeighbourKeys {
  resourceKey: string;
  businessKey: string | null;
}

export interface NeighbourRow {
  runId: string;
  call: number;
  seq: number;
  status: CallStatus;
  changedAt: number;
  /** The run's origin, on the row that was found by its business key. */
  origin: string | null;
}

export async function findNeighbours({ pool }: Ledger, wanted: readonly NeighbourKeys[]): Promise<NeighbourRow[][]> {
  const { rows } = await pool.query<NeighbourRow & { place: number }>({
    name: 'readback_find_neighbours',
    text: 'select * from readback.find_neighbours($1, $2, $3, $4)',
    values: [
      wanted.map((keys) => keys.resourceKey),
      wanted.map((keys) => keys.businessKey),
      LEFT_NO_EFFECT,
      LIMITS.priorWrites,
    ],
  });
  const found = wanted.map((): NeighbourRow[] => []);
  for (const row of rows) found[row.place - 1]?.push(row);
  return found;
}

export async function loadCallTexts(
  { pool }: Ledger,
  wanted: readonly { runId: string; call: number }[],
): Promise<string[]> {
  const { rows } = await pool.query<{ state: string }>(
    `select (select state from readback.calls where run_id = wanted.run_id and index = wanted.call)
     from unnest($1::uuid[], $2::int[]) with ordinality as wanted (run_id, call, place) order by wanted.place`,
    [wanted.map(({ runId }) => runId), wanted.map(({ call }) => call)],
  );
  return rows.map(({ state }) => state);
}
