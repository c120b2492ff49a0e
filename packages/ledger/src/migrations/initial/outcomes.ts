import { BY_INDEX } from './planning.ts';

export const OUTCOMES = /* sql */ `
-- Commits just add rows here, and so never wait for each other. A negative row takes an earlier one back.
create table readback.outcome_tallies (
  at bigint not null,
  tokens bigint not null,
  nano_usd bigint not null,
  requests integer not null,
  unpriced integer not null,
  tenant text not null,
  status text not null
);

-- The tallies' sums for each width of bucket. Rows with "is_fleet" sum all tenants, and name none.
create table readback.outcome_totals (
  width bigint,
  start bigint,
  tokens bigint not null,
  nano_usd bigint not null,
  requests integer not null,
  unpriced integer not null,
  is_fleet boolean,
  tenant text,
  status text,
  primary key (width, start, is_fleet, tenant, status)
) with (fillfactor = 70);

create function readback.drop_outcomes(of_width bigint, before bigint) returns void language sql ${BY_INDEX}
as $$ delete from readback.outcome_totals where width = of_width and start < before $$;

-- Moves up to "most" tallies into the totals, and returns how many. Each width is kept from its time in "kept_from".
-- While one process folds, the others do nothing.
create function readback.fold_outcomes(widths bigint[], kept_from bigint[], most integer) returns integer
language plpgsql
as $$
declare moved integer;
begin
  if not pg_try_advisory_xact_lock('readback.outcome_tallies'::regclass::oid::bigint) then return 0; end if;
  perform readback.drop_outcomes(width, since) from unnest(widths, kept_from) as kept (width, since);

  with taken as (
    delete from readback.outcome_tallies
    where ctid = any (array(select ctid from readback.outcome_tallies limit most))
    returning *
  ), added as (
    insert into readback.outcome_totals as total
    select width, at - at % width, sum(tokens), sum(nano_usd), sum(requests), sum(unpriced),
      tenant is null, coalesce(tenant, ''), status
    from taken join unnest(widths, kept_from) as kept (width, since) on at >= since
    group by width, at - at % width, status, rollup (tenant)
    on conflict (width, start, is_fleet, tenant, status) do update
    set tokens = total.tokens + excluded.tokens, nano_usd = total.nano_usd + excluded.nano_usd,
      requests = total.requests + excluded.requests, unpriced = total.unpriced + excluded.unpriced
  )
  select count(*) from taken into moved;
  return moved;
end $$;
`;
