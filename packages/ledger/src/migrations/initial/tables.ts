// A run's state is JSON text that SQL never looks into. The other columns are there to be searched.
// Times are milliseconds since the epoch.
export const TABLES = /* sql */ `
create function readback.now_ms() returns bigint language sql
  as $$ select floor(extract(epoch from clock_timestamp()) * 1000)::bigint $$;

-- Changes when the server restarts or fails over, after which it may lack commits that a process has cached.
create function readback.incarnation() returns text language sql stable
  as $$ select extract(epoch from pg_postmaster_start_time())::text $$;

-- One row. Its id keeps this ledger's queues apart from any other's in the same Redis.
create table readback.identity (id uuid primary key default gen_random_uuid());
insert into readback.identity default values;

-- Few rows, which every commit is checked against.
create table readback.holds (
  scope text primary key,
  reason text not null,
  until bigint not null,
  since bigint not null default readback.now_ms(),
  tenant_may_lift boolean not null default false,
  -- Why an operator paused it.
  note text
);

create function readback.holds() returns text language plpgsql stable as $$
begin
  return (
    select coalesce(json_object_agg(scope, json_build_object('reason', reason, 'until', until) order by scope), '{}')
    from readback.holds
  );
end $$;

create table readback.snapshots (id text primary key, body text not null);

-- An update that stays on its page touches no index, and logs none of the leading columns that it leaves alone.
-- So pages keep room, what never changes comes first, and a row is not compressed while it fits a page.
create table readback.runs (
  id uuid primary key,
  tenant text not null,
  agent text not null,
  idempotency_key text,
  origin text not null,
  version integer not null,
  status text not null,
  sweep_at bigint,
  probe_at bigint,
  parked_queue text,
  parked_at bigint,
  waiting_priority integer,
  active boolean not null,
  turn_waits_for text,
  -- What it waits for. Most steps change these two, so no index may use them.
  wait text,
  wait_since bigint,
  -- The pauses for whose end its steps wait, as a JSON list.
  paused_by text,
  updated_at bigint not null,
  state text not null,
  -- An index on status itself would be written to by every step. This is null while the run is under way.
  rests_as text generated always as (
    case when status not in ('queued', 'running', 'reconciling') then status end
  ) stored
) with (fillfactor = 50, toast_tuple_target = 8160);
create unique index runs_by_key on readback.runs (idempotency_key, tenant) where idempotency_key is not null;
create index runs_by_tenant on readback.runs (tenant, id);
create index runs_by_agent on readback.runs (agent, id);
create index runs_by_rest on readback.runs (rests_as, id);
create index runs_to_sweep on readback.runs (sweep_at) where sweep_at is not null;
create index runs_parked on readback.runs (parked_queue, parked_at) where parked_queue is not null;
create index runs_to_probe on readback.runs (probe_at) where probe_at is not null;

-- A call's row is small until its result comes, and should then find room on its page.
create table readback.calls (
  run_id uuid,
  index integer,
  tool text not null,
  -- The version of the run that last changed it, so that a reader fetches just what is new.
  version integer not null,
  state text not null,
  primary key (run_id, index)
) with (fillfactor = 50, toast_tuple_target = 8160);
create index calls_by_tool on readback.calls (tool, run_id);

create table readback.messages (
  run_id uuid,
  index integer,
  body text not null,
  primary key (run_id, index)
) with (toast_tuple_target = 8160);

create table readback.operations (
  id uuid primary key,
  run_id uuid not null,
  call integer not null,
  resource_seq integer not null,
  business_seq integer,
  changed_at bigint not null,
  tenant text not null,
  tool text not null,
  status text not null,
  resource_key text not null,
  business_key text,
  tool_version text
);
-- Two writes that saw the same history claim the same place in it, and one of them is turned back.
create unique index operations_place_on_resource on readback.operations (resource_key, resource_seq);
create unique index operations_place_in_business on readback.operations (business_key, business_seq)
  where business_key is not null;
create index operations_by_tenant on readback.operations (tenant, id);
create index operations_by_tool on readback.operations (tool, id);
create index operations_by_run on readback.operations (run_id);
create index operations_by_version on readback.operations (tool_version, tool, id);
create index operations_by_status on readback.operations (status, id);

create table readback.approvals (
  id uuid primary key,
  run_id uuid not null,
  call integer not null,
  tenant text not null,
  status text not null
);
create index approvals_by_tenant on readback.approvals (tenant, status, id);
create index approvals_by_status on readback.approvals (status, id);
create index approvals_by_run on readback.approvals (run_id);
`;
