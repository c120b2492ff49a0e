// What every request of a caller starts with: finding what it is about, if that caller may see it.
import { type Call, type Caller, identifier, LIMITS, maySee, RequestRefused } from '@readback/core';
import { type CallAddress, listCalls, type PageRequest, type StoredRun } from '@readback/ledger';
import { z } from 'zod';
import type { Engine } from '../engine.ts';

export interface Page<Item> {
  data: Item[];
  nextCursor: string | null;
}

export const idSchema = z.guid().toLowerCase();

export const pageSchema = z.strictObject({
  limit: z.coerce.number<number | string>().int().min(1).max(LIMITS.pageSize).default(50),
  cursor: idSchema.optional(),
  /** For a caller that spans tenants. */
  tenant: identifier.optional(),
});

const notFound = (what: string): RequestRefused => new RequestRefused('not_found', `There is no such ${what}.`);

/** Another tenant's run is refused in the same words as one that does not exist. */
export async function findRun({ runs }: Engine, caller: Caller, id: string): Promise<StoredRun> {
  const { data } = idSchema.safeParse(id);
  const run = data && (await runs.load(data));
  if (!run || !maySee(caller, run.origin.tenant)) throw notFound('run');
  return run;
}

export interface FoundCall {
  run: StoredRun;
  call: Call;
}

export async function loadCall({ runs }: Engine, { runId, call }: CallAddress): Promise<FoundCall> {
  const run = await runs.load(runId);
  if (!run?.calls[call]) throw notFound('call');
  return { run, call: run.calls[call] };
}

export async function findCall(
  engine: Engine,
  { tenant }: Caller,
  kind: 'approval' | 'operation',
  id: string,
): Promise<FoundCall> {
  const { data } = idSchema.safeParse(id);
  const [address] = data ? await listCalls(engine.ledger, `${kind}s`, { tenant, limit: 1 }, { id: data }) : [];
  if (!address) throw notFound(kind);
  return loadCall(engine, address);
}

/** `keep` has the last word, for what the ledger can tell only roughly. */
export async function listPage<Row extends { id: string }, Item>(
  caller: Caller,
  { limit, cursor, tenant }: z.output<typeof pageSchema>,
  find: (request: PageRequest) => Promise<Row[]>,
  show: (row: Row) => Promise<Item>,
  keep: (item: Item) => boolean = () => true,
): Promise<Page<Item>> {
  if (tenant !== undefined && !maySee(caller, tenant)) return { data: [], nextCursor: null };
  const request = { tenant: tenant ?? caller.tenant, cursor, limit: limit + 1 };
  const kept: { id: string; item: Item }[] = [];
  for (;;) {
    const rows = await find({ ...request });
    const shown = await Promise.all(rows.map(async (row) => ({ id: row.id, item: await show(row) })));
    kept.push(...shown.filter(({ item }) => keep(item)));
    if (kept.length > limit || rows.length < request.limit) break;
    Object.assign(request, { cursor: rows.at(-1)?.id, limit: LIMITS.pageSize });
  }
  const page = kept.slice(0, limit);
  return { data: page.map(({ item }) => item), nextCursor: (kept.length > limit && page.at(-1)?.id) || null };
}
