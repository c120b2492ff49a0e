import { type ActionView, isoTime } from '@readback/core';
import type { Generated, Selectable } from 'kysely';
import type { PageRequest } from '../lists.ts';
import type { Ledger } from '../schema.ts';

export interface ActionsTable {
  id: string;
  at: Generated<string>;
  action: ActionView['action'];
  object_type: ActionView['object']['type'];
  object_id: string;
  tenant: string | null;
  run_id: string | null;
  via: ActionView['by']['via'];
  key_id: string | null;
  name: string | null;
  actor_id: string | null;
  reason: string | null;
  outcome: Generated<ActionView['outcome']>;
}

export async function insertAction({ db }: Ledger, view: Omit<ActionView, 'at' | 'outcome'>): Promise<void> {
  const { id, action, object, tenant, runId, by, actor, reason } = view;
  const what = { id, action, object_type: object.type, object_id: object.id, tenant, run_id: runId, reason };
  const who = { via: by.via, key_id: by.keyId, name: by.name, actor_id: actor?.id };
  await db
    .insertInto('actions')
    .values({ ...what, ...who })
    .execute();
}

/** A refused action keeps no reason: it changed nothing, and its run may have been erased already. */
export async function closeAction({ db }: Ledger, id: string, outcome: 'done' | 'refused'): Promise<void> {
  await db
    .updateTable('actions')
    .set(outcome === 'done' ? { outcome } : { outcome, reason: null })
    .where('id', '=', id)
    .execute();
}

function toView(row: Selectable<ActionsTable>): ActionView {
  return {
    id: row.id,
    at: isoTime(Number(row.at)),
    action: row.action,
    object: { type: row.object_type, id: row.object_id },
    tenant: row.tenant,
    runId: row.run_id,
    by: { via: row.via, keyId: row.key_id, name: row.name },
    actor: row.actor_id === null ? null : { id: row.actor_id },
    reason: row.reason,
    outcome: row.outcome,
  };
}

export async function findActions(
  { db }: Ledger,
  { tenant, cursor, limit }: PageRequest,
  { action, run, key, actor }: { action?: ActionView['action']; run?: string; key?: string; actor?: string },
): Promise<ActionView[]> {
  const equal = { tenant: tenant ?? undefined, action, run_id: run, key_id: key, actor_id: actor };
  const query = db
    .selectFrom('actions')
    .selectAll()
    .where((where) => where.and(equal))
    .orderBy('id', 'desc')
    .limit(limit);
  return (await (cursor ? query.where('id', '<', cursor) : query).execute()).map(toView);
}
