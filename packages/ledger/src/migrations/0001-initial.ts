// A run's state is JSON text that SQL never looks into. The other columns are there to be searched.
// Times are milliseconds since the epoch.
export const INITIAL = /* sql */ `
create function readback.now_ms() returns bigint language sql
  as $$ select floor(extract(epoch from clock_timestamp()) * 1000)::bigint $$;

-- Changes when the server restarts or fails over, after which it may lack commits that a process has cached.
create function readback.incarnation() returns text language sql stable
  as $$ select extract(epoch from pg_postmaster_start_time())::text $$;

-- One row. Its id keeps this ledger's queues apart from any other's in the same Redis.
create table readback.identity (id uuid primary key default gen_random_uuid());
insert into readback.identity default values;

create table readback.api_keys (
  id uuid primary key,
  digest text not null unique,
  name text not null,
  role text not null,
  tenant text check (tenant is not null or role = 'operator'),
  created_at bigint not null default readback.now_ms(),
  revoked_at bigint
);

create table readback.snapshots (id text primary key, body text not null);

create table readback.runs (
  id uuid primary key,
  version integer not null,
  sweep_at bigint,
  parked_at bigint,
  probe_at bigint,
  tenant text not null,
  agent text not null,
  idempotency_key text,
  status text not null,
  parked_queue text,
  origin text not null,
  state text not null
);
create unique index runs_by_key on readback.runs (tenant, idempotency_key) where idempotency_key is not null;
create index runs_by_tenant on readback.runs (tenant, id);
create index runs_to_sweep on readback.runs (sweep_at) where sweep_at is not null;
create index runs_parked on readback.runs (parked_queue, parked_at) where parked_queue is not null;
create index runs_to_probe on readback.runs (probe_at) where probe_at is not null;

create table readback.calls (
  run_id uuid,
  index integer,
  -- The version of the run that last changed it, so that a reader fetches just what is new.
  version integer not null,
  state text not null,
  primary key (run_id, index)
);

create table readback.messages (
  run_id uuid,
  index integer,
  body text not null,
  primary key (run_id, index)
);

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
  business_key text
);
-- Two writes that saw the same history claim the same place in it, and one of them is turned back.
create unique index operations_place_on_resource on readback.operations (resource_key, resource_seq);
create unique index operations_place_in_business on readback.operations (business_key, business_seq)
  where business_key is not null;
create index operations_by_tenant on readback.operations (tenant, id);
create index operations_by_run on readback.operations (run_id);
create index operations_not_final on readback.operations (status, id)
  where status in ('unknown_outcome', 'unconfirmed', 'accepted');

create table readback.approvals (
  id uuid primary key,
  run_id uuid not null,
  call integer not null,
  tenant text not null,
  status text not null
);
create index approvals_by_tenant on readback.approvals (tenant, status, id);
create index approvals_by_run on readback.approvals (run_id);

-- Stores the next version of many runs. A run that is no longer at the version before is left out, with all its
-- rows. Locks are taken in one order: changed runs by id, new runs by key, operations by resource.
-- Plans are made once, perhaps on empty tables, so they are held to the indexes.
create function readback.commit_runs(
  seen_incarnation text, valid_until bigint,
  changed jsonb, created jsonb, calls jsonb, messages jsonb, operations jsonb, approvals jsonb,
  out committed uuid[], out now_ms bigint, out incarnation text
) language plpgsql
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set enable_bitmapscan = off
set plan_cache_mode = force_generic_plan set jit = off
as $$
begin
  now_ms := readback.now_ms();
  incarnation := readback.incarnation();
  if incarnation <> seen_incarnation or now_ms > valid_until then return; end if;
  committed := '{}';

  if changed is not null then
    perform from readback.runs
      where id = any (array(select (run ->> 'id')::uuid from jsonb_array_elements(changed) as run))
      order by id for no key update;
    with stored as (
      update readback.runs as run
      set version = next.version, status = next.status, state = next.state, sweep_at = next.sweep_at,
        parked_queue = next.parked_queue, parked_at = next.parked_at, probe_at = next.probe_at
      from jsonb_populate_recordset(null::readback.runs, changed) as next
      where run.id = next.id and run.version = next.version - 1
      returning run.id
    ) select array(select id from stored) into committed;
  end if;

  if created is not null then
    with stored as (
      insert into readback.runs
      select * from jsonb_populate_recordset(null::readback.runs, created) order by tenant, idempotency_key
      on conflict do nothing
      returning id
    ) select committed || array(select id from stored) into committed;
  end if;

  if calls is not null then
    insert into readback.calls
    select * from jsonb_populate_recordset(null::readback.calls, calls) where run_id = any (committed)
    on conflict (run_id, index) do update set version = excluded.version, state = excluded.state;
  end if;

  if messages is not null then
    insert into readback.messages
    select * from jsonb_populate_recordset(null::readback.messages, messages) where run_id = any (committed);
  end if;

  if operations is not null then
    insert into readback.operations
    select id, run_id, call, resource_seq, business_seq, readback.now_ms(), tenant, tool, status, resource_key,
      business_key
    from jsonb_populate_recordset(null::readback.operations, operations)
    where run_id = any (committed) order by resource_key
    on conflict (id) do update set status = excluded.status, changed_at = excluded.changed_at;
  end if;

  if approvals is not null then
    insert into readback.approvals
    select * from jsonb_populate_recordset(null::readback.approvals, approvals) where run_id = any (committed)
    on conflict (id) do update set status = excluded.status;
  end if;
end $$;
`;
