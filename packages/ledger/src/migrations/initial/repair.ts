import { BY_INDEX } from './planning.ts';

export const REPAIR = /* sql */ `
create table readback.api_keys (
  id uuid primary key,
  digest text not null unique,
  name text not null,
  role text not null,
  tenant text check (tenant is not null or role = 'operator'),
  created_at bigint not null default readback.now_ms(),
  expires_at bigint,
  revoked_at bigint
);

-- A row is written before its action is tried, so nothing takes effect without one.
create table readback.actions (
  id uuid primary key,
  at bigint not null default readback.now_ms(),
  action text not null,
  object_type text not null,
  object_id text not null,
  tenant text,
  run_id uuid,
  via text not null,
  key_id uuid,
  name text,
  actor_id text,
  reason text,
  outcome text not null default 'started'
);
create index actions_by_tenant on readback.actions (tenant, id);
create index actions_by_run on readback.actions (run_id) where run_id is not null;

-- Retention looks at a run once this is old enough, and moves it on if the run is not ready. Commits leave it alone.
-- It is null once the run is erased, which takes the run out of the index.
alter table readback.runs add column ages_from bigint default readback.now_ms();
create index runs_with_content on readback.runs (ages_from) where ages_from is not null;

-- Takes runs that may have aged, and keeps them from other processes for a while.
create function readback.claim_aged_runs(changed_before bigint, again_ms bigint, most integer)
returns table (id uuid, "mayBeDue" boolean) language plpgsql ${BY_INDEX}
as $$
#variable_conflict use_column
begin
  return query
  update readback.runs set ages_from = greatest(updated_at, changed_before + again_ms)
  where id = any (array(
    select id from readback.runs where ages_from <= changed_before
    order by ages_from limit most for no key update skip locked
  ))
  returning id, updated_at <= changed_before and not active;
end $$;

-- Stores the erased form of runs as their next version, and deletes the rest of their content. Like commit_runs, it
-- locks by id and leaves out a run whose version has moved on. A pending delivery holds its run back, and so does
-- a dead one that was tried after "tried_before", if that is given.
create function readback.erase_runs(erased jsonb, tried_before bigint) returns table (id uuid, outcome text)
language plpgsql ${BY_INDEX}
as $$
#variable_conflict use_column
declare next record;
begin
  for next in
    select * from jsonb_to_recordset(erased) as run (id uuid, version integer, origin text, state text, calls text[])
    order by id
  loop
    perform from readback.runs where id = next.id and version = next.version - 1 for no key update;
    if not found then
      return query select next.id, 'changed';
      continue;
    end if;
    -- Keeps a redelivery out. Senders lock the pending ones in an order of their own, so those are left alone.
    perform from readback.deliveries where run_id = next.id and status <> 'pending' for update;
    perform from readback.deliveries where run_id = next.id
      and (status = 'pending' or status = 'dead' and attempted_at > tried_before);
    if found then
      return query select next.id, 'undelivered';
      continue;
    end if;

    update readback.runs set version = next.version, origin = next.origin, state = next.state, ages_from = null
    where id = next.id;
    update readback.calls set version = next.version, state = next.calls[index + 1] where run_id = next.id;
    -- Processes cache an operation's call under this time. A later one is safe, since it bounds the write from above.
    update readback.operations set changed_at = changed_at + 1 where run_id = next.id;
    update readback.actions set reason = null where run_id = next.id and action <> 'erase' and reason is not null;
    delete from readback.messages where run_id = next.id;
    delete from readback.deliveries where run_id = next.id;
    delete from readback.notices where run_id = next.id;
    return query select next.id, 'erased';
  end loop;
end $$;
`;
