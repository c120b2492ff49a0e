import { BY_INDEX } from './planning.ts';

export const FLEET = /* sql */ `
create table readback.workers (
  id uuid primary key,
  host text not null,
  pid integer not null,
  version text not null,
  abilities text not null,
  started_at bigint not null,
  seen_at bigint not null
);

-- When each pause last ended.
create table readback.resumes (scope text primary key, at bigint not null);

create index runs_paused on readback.runs (paused_by) where paused_by is not null;

-- Open runs, less those that await approval.
create function readback.runs_under_way()
returns table (id uuid, tenant text, agent text, status text, wait text, wait_since bigint)
language sql stable ${BY_INDEX}
as $$ select id, tenant, agent, status, wait, wait_since from readback.runs where rests_as is null $$;

-- Runs can await approval in any number, so they are counted as they come and go. A tally is a sum of rows that are
-- just added, which keeps commits from waiting for each other. Whoever reads the tallies folds them.
create table readback.approval_waits (run_id uuid primary key, tenant text, agent text, wait text, since bigint);
create index approval_waits_by_age on readback.approval_waits (tenant, agent, wait, since);
create table readback.approval_tallies (tenant text, agent text, wait text, count integer);

create function readback.tally_approval_wait() returns trigger language plpgsql ${BY_INDEX}
as $$
begin
  with gone as (delete from readback.approval_waits where run_id = new.id returning tenant, agent, wait)
  insert into readback.approval_tallies select *, -1 from gone;
  if new.status = 'awaiting_approval' then
    insert into readback.approval_waits values (new.id, new.tenant, new.agent, new.wait, new.wait_since);
    insert into readback.approval_tallies values (new.tenant, new.agent, new.wait, 1);
  end if;
  return null;
end $$;

create trigger tally after update of status on readback.runs for each row
when (old.status = 'awaiting_approval' or new.status = 'awaiting_approval')
execute function readback.tally_approval_wait();

-- The waiting runs of one tenant, or of all, by what they wait for.
create function readback.count_waits(of_tenant text)
returns table (tenant text, agent text, wait text, count integer, "oldestSince" float8, "exampleRunId" text)
language plpgsql
as $$
#variable_conflict use_column
begin
  if (select count(*) > 2 * count(distinct (tenant, agent, wait)) + 100 from readback.approval_tallies)
    and pg_try_advisory_xact_lock('readback.approval_tallies'::regclass::oid::bigint) then
    with folded as (delete from readback.approval_tallies returning *)
    insert into readback.approval_tallies
    select tenant, agent, wait, sum(count) from folded group by tenant, agent, wait having sum(count) <> 0;
  end if;

  return query
  select tenant, agent, wait, count(*)::int, min(wait_since)::float8, min(id::text collate "C")
  from readback.runs_under_way() where wait is not null and tenant = coalesce(of_tenant, tenant)
  group by tenant, agent, wait
  union all
  select tally.*, oldest.since::float8, oldest.run_id::text collate "C"
  from (
    select tenant, agent, wait, sum(count)::int from readback.approval_tallies
    where tenant = coalesce(of_tenant, tenant) group by tenant, agent, wait
  ) as tally, lateral (
    select since, run_id from readback.approval_waits as one
    where (one.tenant, one.agent, one.wait) = (tally.tenant, tally.agent, tally.wait) order by since limit 1
  ) as oldest;
end $$;
`;
