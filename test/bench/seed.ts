// Fills a ledger with copies of one real run. They keep its size, and get ids, keys, tenants and times of their own.
import type pg from 'pg';

export const FINISHED = Number(process.env.BENCH_FINISHED ?? 1_000_000);

const BATCH = 50_000;

/** A UUIDv7 of that time. */
const idAt = (ms: string): string =>
  `(lpad(to_hex(${ms}), 12, '0') || '7' || substr(gen_random_uuid()::text, 1, 3) || '8' || substr(md5(random()::text), 1, 15))::uuid`;

/** One in 200 is of the tenant `acme`. `inner` is the id of the run's operation or approval. */
const COPIES = (from: number, to: number): string => `
  create temporary table copies on commit drop as
  select ${idAt('at')} as id, ${idAt('at')} as inner_id, case when n % 200 = 0 then 'acme' else 't' || n % 200 end as tenant
  from generate_series(${from}, ${to}) as n, lateral (select readback.now_ms() - 86400000 + n * 50 as at) as made`;

/** `innerId` is that of the run's one operation or approval. */
export async function copyRun(client: pg.Client, runId: string, innerId: string, count: number): Promise<void> {
  const [run, inner] = [runId, innerId].map((id) => client.escapeLiteral(id));
  const own = (text: string): string =>
    `replace(replace(replace(${text}, ${run}, copy.id::text), ${inner}, copy.inner_id::text), '"acme"', '"' || copy.tenant || '"')`;
  for (let from = 1; from <= count; from += BATCH) {
    await client.query(`${COPIES(from, Math.min(count, from + BATCH - 1))};
      insert into readback.runs (id, tenant, agent, idempotency_key, origin, version, status, sweep_at, active, wait,
        wait_since, updated_at, state)
      select copy.id, copy.tenant, agent, copy.id, ${own('origin')}, version,
        case when sweep_at is null then status else 'running' end, sweep_at, active, wait, wait_since, updated_at, state
      from copies as copy, readback.runs as run where run.id = ${run} order by copy.id;
      -- No run is stored waiting for approval: it comes to that by a change, which the ledger counts.
      update readback.runs set status = 'awaiting_approval' where id in (select id from copies) and status = 'running';
      insert into readback.calls select copy.id, index, tool, version, ${own('state')}
      from copies as copy, readback.calls where run_id = ${run} order by copy.id;
      insert into readback.messages select copy.id, index, body
      from copies as copy, readback.messages where run_id = ${run} order by copy.id;
      insert into readback.operations
      select copy.inner_id, copy.id, call, resource_seq, business_seq, changed_at, copy.tenant, tool, status,
        md5(copy.id::text), business_key, tool_version
      from copies as copy, readback.operations where run_id = ${run};
      insert into readback.approvals select copy.inner_id, copy.id, call, copy.tenant, status
      from copies as copy, readback.approvals where run_id = ${run}`);
  }
}
