import pg from 'pg';
import type { ApprovalView, OperationView, Page, RunView } from 'readback';
import { ledgerOn, loadMessages, loadRuns } from '../../packages/ledger/src/index.ts';
import type { Api } from './api.ts';
import type { Evidence, Submission } from './check.ts';
import type { Stage } from './stage.ts';

const PAGE_MS = 60_000;

/** The ledger is read as a caller reads it, but for the histories, which no route shows. */
export async function collect(stage: Stage, api: Api, submissions: Submission[]): Promise<Evidence> {
  async function list<Item>(path: string, filter: Record<string, string> = {}): Promise<Item[]> {
    const items: Item[] = [];
    let cursor: string | null = null;
    do {
      const query = new URLSearchParams({ ...filter, limit: '200', ...(cursor && { cursor }) });
      const request = { key: stage.keys.submitter, signal: AbortSignal.timeout(PAGE_MS) };
      const page: Page<Item> = await api(`${path}?${query}`, request);
      items.push(...page.data);
      cursor = page.nextCursor;
    } while (cursor);
    return items;
  }

  await stage.destinations.landed();
  return {
    submissions,
    // Before the runs: a late finding in between then adds a receipt, and never takes one away.
    operations: await list<OperationView>('/v1/operations'),
    runs: await list<RunView>('/v1/runs'),
    approvals: await list<ApprovalView>('/v1/approvals', { status: 'any' }),
    histories: await readHistories(stage.postgres.url),
    sends: stage.destinations.sends,
    effects: stage.destinations.effects,
    modelRefusals: stage.model.refusals,
    crashes: stage.workers.flatMap(({ crashes }) => crashes),
  };
}

async function readHistories(databaseUrl: string): Promise<Evidence['histories']> {
  const pool = new pg.Pool({ connectionString: databaseUrl });
  try {
    const ledger = ledgerOn(pool);
    const { rows } = await pool.query('select id from readback.runs');
    const { loaded } = await loadRuns(ledger, rows);
    const ranges = loaded.flatMap(({ run }) => (run ? [{ run, from: 0, to: run.run.messageCount }] : []));
    const histories = await loadMessages(ledger, ranges);
    return Object.fromEntries(ranges.map(({ run }, at) => [run.origin.id, histories[at].messages]));
  } finally {
    await pool.end();
  }
}
