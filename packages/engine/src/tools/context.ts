// The `ctx` of a tool's callbacks. Identity comes from the run's origin, and from nowhere else.
import {
  type Call,
  type Json,
  MAY_HAVE_APPLIED,
  type Named,
  type Neighbours,
  nameOf,
  outputOf,
  type Prepared,
  type PriorWrite,
  priorWrite,
  RECONCILE_QUEUE,
  type ReadBackContext,
  type RunState,
} from '@readback/core';
import type { Bounds } from '../work/bounded.ts';

export interface Subject {
  state: RunState;
  call: Readonly<Call>;
  neighbours?: Neighbours;
  /** For a write whose `prepare` has run but is not stored yet. */
  prepared?: Prepared;
}

/** Everything is a copy, made when it is read, so that no callback can change what the ledger holds. */
export function contextOf(
  { state, call, neighbours, prepared = call.prepared }: Subject,
  bounds: Bounds,
): ReadBackContext {
  const { origin, calls } = state;
  const { operation } = call;
  const isAboutToSend = !operation?.sending && call.step?.queue !== RECONCILE_QUEUE;
  let priorWrites: PriorWrite[] | undefined;
  return {
    tenant: origin.tenant,
    actor: copy(origin.actor),
    runId: origin.id,
    metadata: copy(origin.metadata),
    attempt: operation ? operation.sends + (isAboutToSend ? 1 : 0) : call.failures + 1,
    operationId: operation?.id as string,
    idempotencyKey: operation?.idempotencyKey as string,
    prepared: copy(prepared?.data),
    response: copy(operation?.response),
    get signal() {
      return bounds.signal;
    },
    get priorWrites() {
      priorWrites ??= (neighbours?.onResource ?? [])
        .filter(({ status, seq }) => MAY_HAVE_APPLIED.includes(status) && seq !== operation?.resourceSeq)
        .map((neighbour) => priorWrite(neighbour.runId, neighbour.call()));
      return priorWrites;
    },
    fact: ((tool: Named): Json => {
      const name = nameOf(tool);
      const needed = call.needs.map((index) => calls[index]).find((bound) => bound?.tool === name);
      if (!needed) throw new TypeError(`${call.tool} asked for the fact ${name}, which is not among its needs`);
      if (needed.outputProblem) throw new TypeError(`the result of ${name} was not kept whole`);
      return outputOf(needed);
    }) as ReadBackContext['fact'],
  };
}

const copy = <Value>(value: Value): Value => (typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value);
