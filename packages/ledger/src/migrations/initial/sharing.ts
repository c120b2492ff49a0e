export const SHARING = /* sql */ `
-- A ticket waits, is granted, and is let go. One that began a call stays until the rate's window has passed.
create table readback.permits (
  scope text,
  holder uuid,
  ticket bigint,
  place bigint generated always as identity,
  granted boolean not null default false,
  held_until bigint not null,
  spent_at bigint,
  primary key (scope, holder, ticket)
);

-- A holder states all the tickets that it keeps, so a lost reply is mended by the next exchange.
-- Tickets are granted in the order in which they came, whichever process holds them.
create function readback.exchange_permits(
  in_scope text, me uuid, kept bigint[], spent bigint[],
  lease_ms integer, most_held integer, most_spent integer, window_ms bigint
) returns setof bigint language plpgsql as $$
declare
  now bigint;
  room bigint;
  grace_until bigint := extract(epoch from pg_postmaster_start_time()) * 1000 + lease_ms;
begin
  perform set_config('synchronous_commit', 'off', true);
  perform pg_advisory_xact_lock(hashtextextended('readback.permits ' || in_scope, 0));
  now := readback.now_ms();

  -- Calls went on while the server was down, and no holder could renew.
  if now < grace_until then
    update readback.permits set held_until = grace_until
    where scope = in_scope and held_until > 0 and held_until < grace_until;
  end if;
  update readback.permits set
    spent_at = coalesce(spent_at, case when ticket = any (spent) then now end),
    held_until = case when ticket = any (kept) then now + lease_ms else 0 end
  where scope = in_scope and holder = me and held_until > 0
    and (ticket = any (spent) or ticket <> all (kept) or held_until < now + lease_ms * 0.8);
  delete from readback.permits
  where scope = in_scope and held_until <= now and coalesce(spent_at, 0) <= now - window_ms;
  insert into readback.permits (scope, holder, ticket, held_until)
  select in_scope, me, wanted, now + lease_ms from unnest(kept) as wanted
  where wanted not in (select ticket from readback.permits where scope = in_scope and holder = me)
  order by wanted;

  select least(
    most_held - count(*) filter (where held_until > now),
    most_spent - count(*) filter (where spent_at is null or spent_at > now - window_ms)
  ) into room from readback.permits where scope = in_scope and granted;
  update readback.permits set granted = true where scope = in_scope and place in (
    select place from readback.permits where scope = in_scope and not granted order by place limit greatest(room, 0)
  );
  return query
  select ticket from readback.permits where scope = in_scope and holder = me and granted and held_until > 0;
end $$;

-- Each request moves its tenant's time on by one interval. A tenant may run a minute ahead of the clock.
create table readback.request_rates (tenant text primary key, paid_until float8 not null);

create function readback.count_request(in_tenant text, interval_ms float8) returns float8 language plpgsql as $$
declare now bigint := readback.now_ms(); ahead_ms float8;
begin
  perform set_config('synchronous_commit', 'off', true);
  insert into readback.request_rates as rate values (in_tenant, now + interval_ms)
  on conflict (tenant) do update set paid_until = greatest(rate.paid_until, now) + interval_ms
  where rate.paid_until + interval_ms <= now + 60001;
  if found then return 0; end if;
  select paid_until + interval_ms - now - 60000 into ahead_ms from readback.request_rates where tenant = in_tenant;
  return greatest(1, ahead_ms);
end $$;

-- What the model has cost each limited tenant on its latest day, counted from the epoch in UTC.
create table readback.spend (tenant text primary key, day integer not null, usd float8 not null);
`;
