import type { Hold, Holds, WaitReason } from '@readback/core';
import type { Ledger } from './schema.ts';

/** Each change to the holds voids the decisions under way, so the ends of holds are rounded up to this. */
const GRAIN_MS = 250;

/** Never shortens a hold that is in force. */
export async function placeHold({ pool }: Ledger, scope: string, reason: WaitReason, ms: number): Promise<void> {
  await pool.query(
    `insert into readback.holds values ($1, $2, ((readback.now_ms() + $3) / ${GRAIN_MS} + 1) * ${GRAIN_MS})
     on conflict (scope) do update set reason = excluded.reason, until = excluded.until
     where holds.until < excluded.until`,
    [scope, reason, Math.ceil(ms)],
  );
}

export const parseHolds = (text: string): Holds => new Map(Object.entries<Hold>(JSON.parse(text)));
