import { BY_INDEX } from './planning.ts';

export const OUTBOX = /* sql */ `
-- Which endpoint wants which events, by the configs of all processes together. Few rows.
create table readback.subscriptions (
  endpoint text,
  type text,
  -- Set by a process whose config lacks it, and cleared by one whose config has it.
  missed_since bigint,
  retired boolean not null default false,
  primary key (endpoint, type)
);

create function readback.topics() returns text language plpgsql stable as $$
begin
  return (select coalesce(string_agg(distinct type, ' ' order by type), '') from readback.subscriptions where not retired);
end $$;

-- A body is written once, apart from its deliveries, whose rows change with each attempt.
create table readback.notices (run_id uuid, sequence integer, body text not null, primary key (run_id, sequence))
  with (toast_tuple_target = 8160);

create table readback.deliveries (
  id uuid primary key,
  run_id uuid not null,
  created_at bigint not null,
  sequence integer not null,
  tenant text not null,
  type text not null,
  endpoint text not null,
  status text not null default 'pending',
  -- Counts claims. It fences off any sender that holds an earlier number.
  attempts integer not null default 0,
  failures integer not null default 0,
  failing_since bigint,
  attempted_at bigint,
  -- When to try next. During an attempt, when its lease ends.
  due_at bigint check ((due_at is not null) = (status = 'pending')),
  outcome text
);
create index deliveries_due on readback.deliveries (endpoint, due_at) where status = 'pending';
create index deliveries_dead on readback.deliveries (id) where status = 'dead';
create index deliveries_by_tenant on readback.deliveries (tenant, id);
create index deliveries_by_run on readback.deliveries (run_id);

-- A UUIDv7, in which a run's events of one millisecond keep their order.
create function readback.delivery_id(at bigint, sequence integer) returns uuid language sql as $$
  select (lpad(to_hex(at), 12, '0') || to_hex(7 * 4096 + sequence % 4096) || right(gen_random_uuid()::text, 17))::uuid
$$;

-- Returns the endpoints that are subscribed but not among those given, and those that this call retired.
create function readback.publish_subscriptions(
  endpoints text[], types text[], grace_ms bigint, out missing text[], out removed text[]
) language plpgsql as $$
declare now bigint := readback.now_ms();
begin
  perform pg_advisory_xact_lock('readback.subscriptions'::regclass::oid::bigint);
  insert into readback.subscriptions (endpoint, type) select * from unnest(endpoints, types)
  on conflict (endpoint, type) do update set missed_since = null, retired = false
  where subscriptions.missed_since is not null;

  with missed as (
    update readback.subscriptions
    set missed_since = coalesce(missed_since, now), retired = coalesce(missed_since, now) < now - grace_ms
    where not retired and (endpoint, type) not in (select * from unnest(endpoints, types))
    returning endpoint, retired
  ), others as (
    select endpoint, bool_and(retired) as gone from missed where endpoint <> all (endpoints) group by endpoint
  )
  select array(select endpoint from others where not gone), array(select endpoint from others where gone)
  into missing, removed;
end $$;

-- One round trip of a sender: it records attempts, renews leases, and claims up to "room" more.
-- A last row with no id says how soon the next is due.
create function readback.exchange_deliveries(target text, reports jsonb, room integer, lease_ms integer, latest boolean)
returns table (
  id uuid, "runId" uuid, attempt integer, failures integer, "failingForMs" float8, body text, "dueInMs" float8
) language plpgsql ${BY_INDEX}
as $$
#variable_conflict use_column
declare now bigint := readback.now_ms(); ids uuid[];
begin
  -- If a crash loses this, the worst that follows is one more attempt.
  perform set_config('synchronous_commit', 'off', true);
  if reports is not null then
    update readback.deliveries as delivery
    set status = report.status, due_at = now + report."delayMs", outcome = coalesce(report.outcome, delivery.outcome),
      failures = failures + report.failed::int,
      failing_since = case when report.failed then coalesce(failing_since, now) else failing_since end
    from jsonb_to_recordset(reports)
      as report (id uuid, attempt integer, status text, "delayMs" bigint, outcome text, failed boolean)
    where delivery.id = report.id and delivery.attempts = report.attempt
      and (delivery.due_at is not null or report.status = 'delivered');
  end if;

  if latest then
    ids := array(
      select id from readback.deliveries where endpoint = target and status = 'pending' and due_at <= now
      order by due_at desc limit room for update skip locked
    );
  else
    ids := array(
      select id from readback.deliveries where endpoint = target and status = 'pending' and due_at <= now
      order by due_at limit room for update skip locked
    );
  end if;
  if ids <> '{}' then
    return query
    update readback.deliveries as delivery set attempts = attempts + 1, attempted_at = now, due_at = now + lease_ms
    where id = any (ids)
    returning id, run_id, attempts, failures, coalesce(now - failing_since, 0)::float8,
      (select body from readback.notices where run_id = delivery.run_id and sequence = delivery.sequence), null::float8;
  end if;
  "dueInMs" := (select min(due_at) from readback.deliveries where endpoint = target and status = 'pending') - now;
  return next;
end $$;
`;
