// The log of operator actions.
import {
  ACTIONS,
  type ActionName,
  type ActionView,
  type Caller,
  identifier,
  LIMITS,
  parseRequest,
  RequestRefused,
  requireRole,
} from '@readback/core';
import { closeAction, findActions, insertAction } from '@readback/ledger';
import { v7 as newId } from 'uuid';
import { z } from 'zod';
import { idSchema, listPage, type Page, pageSchema } from '../desk/access.ts';
import { maskFor } from '../desk/mask.ts';
import type { Engine } from '../engine.ts';

export const explainedSchema = z.strictObject({ reason: z.string().max(LIMITS.sentenceChars).optional() });

/** `reason` goes into the log of actions. */
export type Explained = z.input<typeof explainedSchema>;

export const actionFilterSchema = pageSchema.extend({
  action: z.enum(ACTIONS).optional(),
  run: idSchema.optional(),
  key: idSchema.optional(),
  actor: identifier.optional(),
});

export type ActionFilter = z.input<typeof actionFilterSchema>;

/** What an action is about. */
export type Target = Pick<ActionView, 'object' | 'tenant' | 'runId'>;

export interface Deed extends Target {
  action: ActionName;
  actor?: { id: string };
  reason?: string;
}

let commandLineUser: string | undefined;

/** Says that this process is a command, so that what it does without a key is put down to `user`. */
export function actOnCommandLine(user: string): void {
  commandLineUser = user;
}

function author({ key }: Caller): ActionView['by'] {
  if (key) return { via: 'key', keyId: key.id, name: key.name };
  return { via: commandLineUser === undefined ? 'library' : 'cli', keyId: null, name: commandLineUser ?? null };
}

/** The record is durable before `act` begins, so a crash can leave a record with no effect but never the reverse. */
export async function recorded<Answer>(
  { ledger, log }: Engine,
  caller: Caller,
  deed: Deed,
  act: () => Promise<Answer>,
): Promise<Answer> {
  const id = newId();
  const { reason = null } = parseRequest(explainedSchema, { reason: deed.reason });
  await insertAction(ledger, { ...deed, id, by: author(caller), actor: deed.actor ?? null, reason });
  const close = (outcome: 'done' | 'refused'): Promise<void> =>
    closeAction(ledger, id, outcome).catch((err) =>
      log.warn({ err, actionId: id }, "an action's outcome was not stored"),
    );
  try {
    const answer = await act();
    await close('done');
    return answer;
  } catch (error) {
    if (error instanceof RequestRefused) await close('refused');
    throw error;
  }
}

/** A person's reason may quote the run that it is about. */
async function showAction(engine: Engine, caller: Caller, action: ActionView): Promise<ActionView> {
  const { runId, reason } = action;
  const run = caller.key && runId && reason && (await engine.runs.load(runId));
  return run ? { ...action, reason: maskFor(engine, caller, run).note(reason) } : action;
}

export async function listActions(engine: Engine, caller: Caller, query: unknown = {}): Promise<Page<ActionView>> {
  requireRole(caller, 'read the log of actions');
  const filter = parseRequest(actionFilterSchema, query);
  return listPage(
    caller,
    filter,
    (request) => findActions(engine.ledger, request, filter),
    (action) => showAction(engine, caller, action),
  );
}
