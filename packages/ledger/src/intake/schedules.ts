// How far each schedule has got.
import type { Ledger } from '../schema.ts';

export interface ScheduleMarks {
  now: number;
  /** By schedule id. Every tick up to that time has been dealt with. */
  doneUntil: Record<string, number>;
}

/** A schedule that the ledger has not seen starts now. If another process is just adding it, it is left out. */
export async function readScheduleMarks({ pool }: Ledger, ids: readonly string[]): Promise<ScheduleMarks> {
  const { rows } = await pool.query(
    `with added as (
       insert into readback.schedules select id, readback.now_ms() from unnest($1::text[]) as id order by id
       on conflict do nothing returning *
     )
     select readback.now_ms()::float8 as now, coalesce(json_object_agg(id, done_until), '{}') as "doneUntil"
     from (select * from added union all select * from readback.schedules where id = any ($1)) as marks`,
    [ids],
  );
  return rows[0];
}

/** False if another process had done so. */
export async function markTickDone({ pool }: Ledger, id: string, tick: number): Promise<boolean> {
  const text = 'update readback.schedules set done_until = $2 where id = $1 and done_until < $2';
  return (await pool.query(text, [id, tick])).rowCount === 1;
}
