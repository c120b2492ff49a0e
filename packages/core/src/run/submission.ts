// From a checked task to the run that it begins.
import type { z } from 'zod';
import type { Catalogue, StoredSnapshot } from '../definitions/catalogue.ts';
import { RequestRefused } from '../errors.ts';
import { digest } from '../json.ts';
import { admitRun, awaitsAdmission } from './admission.ts';
import { decide } from './advance.ts';
import { DEFAULT_BUDGET, narrowBudget } from './budget.ts';
import type { Circumstances, Draft } from './draft.ts';
import { stoppedBy } from './endings.ts';
import { type Ask, beginRequest, blankRun } from './requests.ts';
import type { Origin, RunState } from './state.ts';
import { agentNamed, askOf, narrowAgent, type taskSchema, toAsk } from './task.ts';

export type CheckedTask = z.output<typeof taskSchema>;

/** What a task leaves for the config to complete. */
export type Wishes = Pick<CheckedTask, 'tools' | 'budget' | 'expect'>;

export interface Envelope {
  id: string;
  tenant: string;
  idempotencyKey?: string;
  keyId: string | null;
  now: number;
}

export interface Submission {
  origin: Origin;
  ask: Ask;
}

/** For a caller that has no config. The run is bound to its agent when it is admitted. */
export function unboundSubmission(task: CheckedTask, { id, tenant, idempotencyKey, keyId, now }: Envelope): Submission {
  const { agent, actor, metadata = {}, tools, budget, expect } = task;
  const origin: Origin = {
    id,
    tenant,
    agent,
    actor: { id: actor.id, claims: actor.claims ?? {} },
    metadata,
    model: '',
    snapshotId: '',
    budget: DEFAULT_BUDGET,
    unbound: { tools, budget, expect },
    idempotencyKey: idempotencyKey ?? null,
    taskDigest: idempotencyKey === undefined ? null : digest(task),
    createdAt: now,
  };
  return { origin, ask: { ...askOf(task, keyId), waits: true } };
}

/** The run's opening transition, for a caller that has no committer. Throws `RequestRefused` if the input is unfit. */
export function openRun({ origin, ask }: Submission, circumstances: Circumstances): { blank: RunState; draft: Draft } {
  const blank = blankRun(origin);
  return { blank, draft: decide(blank, (draft) => beginRequest(draft, ask), circumstances).draft };
}

/** For two origins with one idempotency key. */
export function requireSameTask(stored: Origin | undefined, submitted: Origin): Origin {
  if (!stored)
    throw new RequestRefused('unavailable', 'The run with this idempotency key was just deleted. Try again.');
  if (stored.taskDigest === submitted.taskDigest) return stored;
  throw new RequestRefused('idempotency_key_reused', 'This idempotency key was already used for a different task.');
}

/** `snapshot` must be stored before the run is. */
export type Bound = Submission & { snapshot: StoredSnapshot };

/** Throws `RequestRefused` if the config does not allow what the task asks. */
export function bind(catalogue: Catalogue, { origin, ask }: Submission): Bound {
  const { unbound: wishes = {}, ...known } = origin;
  const agent = agentNamed(catalogue, origin.agent);
  const { snapshot, stored } = narrowAgent(agent, wishes.tools);
  const { expect, hasOutputSchema } = toAsk(catalogue, agent, snapshot, { ...wishes, input: '' }, null);
  return {
    origin: {
      ...known,
      model: snapshot.model,
      snapshotId: stored.id,
      budget: narrowBudget(agent.budget, wishes.budget),
    },
    ask: { ...ask, expect, hasOutputSchema },
    snapshot: stored,
  };
}

export type Binding = Bound | RequestRefused;

export function bindStored(catalogue: Catalogue, origin: Origin): Binding {
  try {
    return bind(catalogue, { origin, ask: askOf({ input: '' }, null) });
  } catch (error) {
    if (error instanceof RequestRefused) return error;
    throw error;
  }
}

/** Nobody is there to be told of a task that the config does not allow, so its run fails and says why. */
export function bindAndAdmit(draft: Draft, binding: Binding): void {
  if (!awaitsAdmission(draft.run) || !draft.origin.unbound) return;
  const { request } = draft.editRun();
  if (binding instanceof RequestRefused) {
    request.ending = stoppedBy('invalid_task', binding.message);
    return;
  }
  draft.origin = binding.origin;
  request.budget = binding.origin.budget;
  request.expect = binding.ask.expect;
  admitRun(draft);
}
