// What can still happen to a write after the model has been told of it.
import { isProvisional } from '../calls/call.ts';
import { settle } from '../calls/settle.ts';
import { RequestRefused } from '../errors.ts';
import type { Draft } from '../run/draft.ts';
import { enqueue, RECONCILE_QUEUE } from '../run/steps.ts';
import { type Decider, operationOf } from './operation.ts';

/** Does nothing if the write is final, or is being asked about already. */
export function requestProbe(draft: Draft, index: number): void {
  const call = draft.call(index);
  if (!isProvisional(call.status) || call.step) return;
  draft.editCall(index).probeAt = undefined;
  enqueue(draft, index, RECONCILE_QUEUE, { reason: 'reconciling' });
}

export function requestDueProbes(draft: Draft): void {
  for (const { index, probeAt } of draft.calls) {
    if (probeAt !== undefined && probeAt <= draft.now) requestProbe(draft, index);
  }
}

export function resolveOperation(
  draft: Draft,
  index: number,
  outcome: 'applied' | 'not_applied',
  by: Omit<Decider, 'at'>,
): void {
  const call = draft.editCall(index);
  const operation = operationOf(call);
  if (call.status !== 'unconfirmed') {
    throw new RequestRefused(
      'wrong_state',
      `Only an unconfirmed operation can be resolved. This one is ${call.status}.`,
    );
  }
  if (outcome === 'not_applied' && draft.now < operation.attemptEndsAt) {
    const until = new Date(operation.attemptEndsAt).toISOString();
    throw new RequestRefused('wrong_state', `The last attempt may still land. Check again after ${until}.`);
  }
  operation.resolution = { ...by, outcome, at: draft.now };
  settle(draft, index, { reason: `resolved_${outcome}` });
}
