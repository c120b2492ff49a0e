import type { Hold, Holds, WaitReason } from '@readback/core';
import type { Ledger } from './schema.ts';

/** Each change to the holds voids the decisions under way, so the ends of holds are rounded up to this. */
const GRAIN_MS = 250;

const until = (ms: string): string => `((readback.now_ms() + ${ms}) / ${GRAIN_MS} + 1) * ${GRAIN_MS}`;

/** Never shortens a hold that is in force. */
export async function placeHold({ pool }: Ledger, scope: string, reason: WaitReason, ms: number): Promise<void> {
  await pool.query(
    `insert into readback.holds values ($1, $2, ${until('$3')})
     on conflict (scope) do update set reason = excluded.reason, until = excluded.until
     where holds.until < excluded.until`,
    [scope, reason, Math.ceil(ms)],
  );
}

/** Extends a hold that has run out. Of the processes that try together, one is told true. */
export async function renewLapsedHold({ pool }: Ledger, scope: string, ms: number): Promise<boolean> {
  const { rows } = await pool.query(
    `update readback.holds set until = ${until('$2')} where scope = $1 and until <= readback.now_ms() returning scope`,
    [scope, Math.ceil(ms)],
  );
  return rows.length > 0;
}

export async function liftHold({ pool }: Ledger, scope: string): Promise<void> {
  await pool.query('delete from readback.holds where scope = $1', [scope]);
}

export const parseHolds = (text: string): Holds => new Map(Object.entries<Hold>(JSON.parse(text)));
