import { BY_INDEX } from './planning.ts';

/** A table's rows from a JSON array, each with its line of `texts` as the column `unnest`. */
const zipped = (table: string, rows: string, texts: string): string =>
  `rows from (jsonb_populate_recordset(null::readback.${table}, ${rows}), unnest(string_to_array(${texts}, chr(10)))) as next`;

export const COMMIT_RUNS = /* sql */ `
-- Stores the next version of many runs. A run that is no longer at the version before is left out, with all its
-- rows. A null guard checks nothing. Locks are taken in one order: changed runs as given, which is by id, new
-- runs by key, operations by resource.
create function readback.commit_runs(
  seen_incarnation text, seen_holds text, seen_topics text, valid_until bigint,
  changed jsonb, changed_texts text, created jsonb, created_texts text,
  calls jsonb, call_texts text, messages jsonb, message_texts text, operations jsonb, approvals jsonb,
  notices jsonb, notice_texts text, tallies jsonb,
  out committed uuid[], out now_ms bigint, out incarnation text, out holds text, out topics text
) language plpgsql
${BY_INDEX}
as $$
begin
  now_ms := readback.now_ms();
  incarnation := readback.incarnation();
  holds := readback.holds();
  topics := readback.topics();
  if incarnation <> seen_incarnation or holds <> seen_holds or topics <> seen_topics or now_ms > valid_until then
    return;
  end if;
  committed := '{}';

  if changed is not null then
    with stored as (
      update readback.runs as run
      set version = next.version, status = next.status, state = next.unnest, sweep_at = next.sweep_at,
        parked_queue = next.parked_queue, parked_at = next.parked_at, probe_at = next.probe_at,
        waiting_priority = next.waiting_priority, active = next.active, turn_waits_for = next.turn_waits_for,
        wait = next.wait, wait_since = next.wait_since, paused_by = next.paused_by,
        updated_at = next.updated_at, origin = coalesce(next.origin, run.origin)
      from ${zipped('runs', 'changed', 'changed_texts')}
      where run.id = next.id and run.version = next.version - 1
      returning run.id
    ) select array(select id from stored) into committed;
  end if;

  if created is not null then
    -- A caller's open transaction can hold an idempotency key for any time, and a worker's batch must not wait for it.
    if seen_incarnation is not null then perform set_config('lock_timeout', '50ms', true); end if;
    with stored as (
      insert into readback.runs
      select id, tenant, agent, idempotency_key, origin, version, status, sweep_at, probe_at, parked_queue, parked_at,
        waiting_priority, active, turn_waits_for, wait, wait_since, paused_by, updated_at, unnest
      from ${zipped('runs', 'created', 'created_texts')} order by tenant, idempotency_key
      on conflict do nothing
      returning id
    ) select committed || array(select id from stored) into committed;
    if seen_incarnation is not null then perform set_config('lock_timeout', '0', true); end if;
  end if;

  if calls is not null then
    insert into readback.calls
    select run_id, index, tool, version, unnest from ${zipped('calls', 'calls', 'call_texts')}
    where run_id = any (committed)
    on conflict (run_id, index) do update set version = excluded.version, state = excluded.state;
  end if;

  if messages is not null then
    insert into readback.messages
    select run_id, index, unnest from ${zipped('messages', 'messages', 'message_texts')} where run_id = any (committed);
  end if;

  if operations is not null then
    insert into readback.operations
    select id, run_id, call, resource_seq, business_seq, readback.now_ms(), tenant, tool, status, resource_key,
      business_key, tool_version
    from jsonb_populate_recordset(null::readback.operations, operations)
    where run_id = any (committed) order by resource_key
    on conflict (id) do update set status = excluded.status, changed_at = excluded.changed_at;
  end if;

  if approvals is not null then
    insert into readback.approvals
    select * from jsonb_populate_recordset(null::readback.approvals, approvals) where run_id = any (committed)
    on conflict (id) do update set status = excluded.status;
  end if;

  if tallies is not null then
    insert into readback.outcome_tallies
    select at, tokens, "nanoUsd", requests, unpriced, tenant, status
    from jsonb_to_recordset(tallies) as tally (
      run_id uuid, at bigint, tokens bigint, "nanoUsd" bigint, requests integer, unpriced integer, tenant text, status text
    ) where run_id = any (committed);
  end if;

  if notices is not null then
    with wanted as (
      select run_id, sequence, tenant, type, unnest as body from ${zipped('deliveries', 'notices', 'notice_texts')}
      where run_id = any (committed) and type = any (string_to_array(topics, ' '))
    ), bodies as (
      insert into readback.notices select run_id, sequence, body from wanted
    )
    insert into readback.deliveries (id, run_id, created_at, sequence, tenant, type, endpoint, due_at)
    select readback.delivery_id(now_ms, sequence), run_id, now_ms, sequence, tenant, type, endpoint, now_ms
    from wanted join readback.subscriptions using (type) where not retired;
  end if;
end $$;
`;
