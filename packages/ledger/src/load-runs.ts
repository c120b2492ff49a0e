import type { AgentSnapshot, Call, Message, StoredSnapshot } from '@readback/core';
import type { StoredRun } from './commit-runs.ts';
import type { Ledger } from './schema.ts';
import { restoredMessage } from './stored-message.ts';

export interface RunRequest {
  id: string;
  /** What the caller has already. */
  known: StoredRun | undefined;
}

export interface Loaded {
  /** Undefined when there is no such run. */
  run: StoredRun | undefined;
  /** How much text was read for it. */
  chars: number;
}

interface Row {
  incarnation: string;
  version: number | null;
  origin: string | null;
  state: string | null;
  calls: string | null;
}

/** Reads just what changed since each known version, in one snapshot of the database. */
export async function loadRuns(
  { pool }: Ledger,
  requests: readonly RunRequest[],
): Promise<{ incarnation: string; loaded: Loaded[] }> {
  const { rows } = await pool.query<Row>({
    name: 'readback_load_runs',
    text: 'select * from readback.load_runs($1, $2)',
    values: [
      requests.map(({ id }) => id),
      requests.map(({ known }) => (known?.origin.unbound ? 0 : (known?.version ?? 0))),
    ],
  });
  return { incarnation: rows[0]?.incarnation ?? '', loaded: rows.map((row, at) => merge(requests[at]?.known, row)) };
}

function merge(known: StoredRun | undefined, { version, origin, state, calls: changed }: Row): Loaded {
  if (version === null) return { run: undefined, chars: 0 };
  if (state === null) return { run: known, chars: 0 };
  const calls = [...(known?.calls ?? [])];
  for (const call of JSON.parse(changed ?? '[]') as Call[]) calls[call.index] = call;
  return {
    run: { version, origin: origin ? JSON.parse(origin) : known?.origin, run: JSON.parse(state), calls },
    chars: state.length + (origin?.length ?? 0) + (changed?.length ?? 0),
  };
}

/** Messages `from` up to, but without, `to`. */
export interface MessageRange {
  run: Pick<StoredRun, 'origin' | 'calls'>;
  from: number;
  to: number;
}

export async function loadMessages(
  { pool }: Ledger,
  ranges: readonly MessageRange[],
): Promise<{ messages: Message[]; chars: number }[]> {
  const { rows } = await pool.query<{ bodies: string | null }>({
    name: 'readback_load_messages',
    text: 'select * from readback.load_messages($1, $2, $3)',
    values: [ranges.map(({ run }) => run.origin.id), ranges.map(({ from }) => from), ranges.map(({ to }) => to)],
  });
  return rows.map(({ bodies }, at) => ({
    messages: bodies?.split('\n').map((text) => restoredMessage(text, ranges[at]?.run.calls ?? [])) ?? [],
    chars: bodies?.length ?? 0,
  }));
}

export async function saveSnapshot({ db }: Ledger, { id, text }: StoredSnapshot): Promise<void> {
  await db
    .insertInto('snapshots')
    .values({ id, body: text })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function loadSnapshot({ db }: Ledger, id: string): Promise<AgentSnapshot> {
  const { body } = await db.selectFrom('snapshots').select('body').where('id', '=', id).executeTakeFirstOrThrow();
  return JSON.parse(body);
}
