// `enqueueRun`. It runs in an upstream service, which has no config, queues or model, so it imports no engine.
import { openRun, parseKeyedTask, requireSameTask, settingsSchema, unboundSubmission } from '@readback/core';
import { borrow, type CallersConnection, commitRuns, findOriginsByKey, ledgerTime, toChange } from '@readback/ledger';
import { v7 as newId } from 'uuid';

export interface Enqueued {
  id: string;
  /** False when the idempotency key had been used for this same task, whose run this is. */
  created: boolean;
}

/** A run that waits to be admitted depends on none of them. */
const settings = settingsSchema.parse({});

/** No refusal comes from a failed statement, which would abort the caller's transaction. */
export async function enqueue(connection: CallersConnection, body: unknown): Promise<Enqueued> {
  const { task, ...scope } = parseKeyedTask(body);
  const ledger = borrow(connection);
  const now = await ledgerTime(ledger);
  const submission = unboundSubmission(task, { ...scope, id: newId(), keyId: null, now });
  const { blank, draft } = openRun(submission, { now, settings, random: Math.random, newId });
  const { origin, run, calls, messages } = draft;

  const change = toChange({ ...blank, version: 0 }, { origin, run, calls, version: 1 }, messages);
  const { committed } = await commitRuns(ledger, [change], null);
  if (committed?.includes(origin.id)) return { id: origin.id, created: true };

  const [stored] = await findOriginsByKey(ledger, [origin]);
  return { id: requireSameTask(stored, origin).id, created: false };
}
