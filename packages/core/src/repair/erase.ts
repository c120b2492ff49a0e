// What is left of a run once its content is gone: ids, statuses, times, digests, and who asked and who decided.
import { type Call, isProvisional } from '../calls/call.ts';
import { RequestRefused } from '../errors.ts';
import { digestText } from '../json.ts';
import { hasEnded, type RunState } from '../run/state.ts';
import type { Operation } from '../writes/operation.ts';

/** Why the run's content is still needed, if it is. */
export function erasureRefusal({ run, calls }: RunState): RequestRefused | null {
  if (!hasEnded(run)) {
    return new RequestRefused(
      'wrong_state',
      'This run is still open. Wait for it to end, or cancel it, then erase it.',
    );
  }
  const unsettled = calls.find((call) => isProvisional(call.status));
  if (!unsettled) return null;
  return new RequestRefused(
    'wrong_state',
    `A write of this run is ${unsettled.status}, and settling it takes its content. Erase the run once it is final.`,
  );
}

/** A name made from a call's input may hold some of it. The digest still tells like from unlike. */
const masked = (name: string): string => `erased:${digestText(name)}`;

function erasedOperation({ business, resolution, ...operation }: Operation): Operation {
  return {
    ...operation,
    response: undefined,
    business: business && { ...business, key: masked(business.key) },
    resolution: resolution && { ...resolution, reason: null },
  };
}

function erasedCall({ approval, operation, ...call }: Call): Call {
  return {
    ...call,
    // The model made that name up.
    tool: call.reason === 'unknown_tool' ? masked(call.tool) : call.tool,
    input: null,
    resource: call.resource === null ? null : masked(call.resource),
    detail: undefined,
    output: undefined,
    outputProblem: undefined,
    attachments: undefined,
    attachmentProblem: undefined,
    prepared: undefined,
    approval: approval && { ...approval, decidedBy: approval.decidedBy && { ...approval.decidedBy, reason: null } },
    operation: operation && erasedOperation(operation),
  };
}

/** For a run that `erasureRefusal` lets go. Its messages and webhook bodies are the ledger's to delete. */
export function erasedRun({ origin, run, calls }: RunState, now: number): RunState {
  const { request } = run;
  const ending = request.ending && { ...request.ending, detail: undefined };
  return {
    origin: { ...origin, actor: { id: origin.actor.id, claims: {} }, metadata: {}, unbound: origin.unbound && {} },
    run: {
      ...run,
      // Until a run is bound, `expect` is the caller's unchecked text.
      request: { ...request, ending, answer: null, paused: undefined, expect: origin.unbound ? [] : request.expect },
      containerId: null,
      erasedAt: now,
    },
    calls: calls.map(erasedCall),
  };
}
