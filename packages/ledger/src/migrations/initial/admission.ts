import { BY_INDEX } from './planning.ts';

export const ADMISSION = /* sql */ `
create index runs_waiting on readback.runs (tenant, waiting_priority desc, id) where waiting_priority is not null;
create index runs_active on readback.runs (tenant) where active;

-- Losing it in a crash costs nothing, so it is not logged.
create unlogged table readback.leaders (duty text primary key, holder uuid not null, until bigint not null);

create function readback.lead_admission(candidate uuid, for_ms integer) returns boolean language plpgsql ${BY_INDEX}
as $$
begin
  perform from readback.runs where waiting_priority is not null order by tenant, waiting_priority desc limit 1;
  if not found then
    delete from readback.leaders where duty = 'admission' and holder = candidate;
    return false;
  end if;
  perform set_config('synchronous_commit', 'off', true);
  insert into readback.leaders values ('admission', candidate, readback.now_ms() + for_ms)
  on conflict (duty) do update set holder = excluded.holder, until = excluded.until
  where leaders.holder = candidate or leaders.until < readback.now_ms();
  return found;
end $$;

create function readback.count_loads(moving_ms integer, stalled_ms integer)
returns table (tenant text, active integer, moving integer, stalled integer, held integer, "hasWaiting" boolean)
language plpgsql ${BY_INDEX}
as $$
#variable_conflict use_column
declare now bigint := readback.now_ms();
begin
  return query
  -- Steps from each tenant in the index straight to the next.
  with recursive waiting (tenant) as (
    (select tenant from readback.runs where waiting_priority is not null order by tenant, waiting_priority desc limit 1)
    union all
    select (
      select tenant from readback.runs where waiting_priority is not null and tenant > waiting.tenant
      order by tenant, waiting_priority desc limit 1
    ) from waiting where tenant is not null
  )
  select tenant, count(updated_at)::int, count(*) filter (where updated_at > now - moving_ms)::int,
    count(*) filter (where turn_waits_for = 'backlog' and updated_at < now - stalled_ms)::int,
    count(*) filter (where turn_waits_for in ('rate_limited', 'backoff'))::int,
    bool_or(updated_at is null)
  from (
    select tenant, updated_at, turn_waits_for from readback.runs where active
    union all
    select tenant, null, null from waiting where tenant is not null
  ) as counted
  group by tenant;
end $$;
`;
