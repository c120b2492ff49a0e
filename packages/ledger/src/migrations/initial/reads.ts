import { BY_INDEX } from './planning.ts';

// Reads that most steps make. As functions they are planned once for each connection.
export const READS = /* sql */ `
-- For each write: the latest operation on its resource, up to "most" that may have had an effect there, and the
-- latest under its business key.
create function readback.find_neighbours(resource_keys text[], business_keys text[], no_effect text[], most integer)
returns table (place integer, "runId" uuid, call integer, seq integer, status text, origin text, "changedAt" float8)
language plpgsql stable ${BY_INDEX}
as $$
#variable_conflict use_column
begin
  return query
  select wanted.place::int, found.run_id, found.call, found.seq, found.status, found.origin, found.changed_at::float8
  from unnest(resource_keys, business_keys) with ordinality as wanted (resource_key, business_key, place),
  lateral (
    (select run_id, call, resource_seq as seq, status, changed_at, null as origin from readback.operations
     where resource_key = wanted.resource_key order by resource_seq desc limit 1)
    union
    (select run_id, call, resource_seq, status, changed_at, null from readback.operations
     where resource_key = wanted.resource_key and status <> all (no_effect)
     order by resource_seq desc limit most)
    union all
    (select run_id, call, business_seq, status, changed_at, (select origin from readback.runs where id = run_id)
     from readback.operations where business_key = wanted.business_key order by business_seq desc limit 1)
  ) as found
  order by found.seq desc;
end $$;

-- What has changed in each run since a known version. Erasure changes the origin too.
create function readback.load_runs(ids uuid[], versions integer[])
returns table (incarnation text, version integer, origin text, state text, calls text)
language plpgsql stable ${BY_INDEX}
as $$
#variable_conflict use_column
begin
  return query
  select (select readback.incarnation()), run.*
  from unnest(ids, versions) with ordinality as known (id, version, place)
  left join lateral (
    select version,
      case when known.version = 0 or (ages_from is null and version > known.version) then origin end,
      case when version > known.version then state end,
      case when version > known.version then (
        select '[' || string_agg(state, ',') || ']' from readback.calls
        where run_id = known.id and calls.version > known.version
      ) end
    from readback.runs where id = known.id limit 1
  ) as run on true
  order by known.place;
end $$;

-- The messages of each run from "first" up to, but without, "past", one to a line.
create function readback.load_messages(run_ids uuid[], firsts integer[], pasts integer[]) returns table (bodies text)
language plpgsql stable ${BY_INDEX}
as $$
begin
  return query
  select (
    select string_agg(body, chr(10) order by index) from readback.messages
    where run_id = range.run_id and index >= range.first and index < range.past
  )
  from unnest(run_ids, firsts, pasts) with ordinality as range (run_id, first, past, place)
  order by range.place;
end $$;
`;
