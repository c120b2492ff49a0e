// A request's trace. Its `invoke_agent` span is stored with the run, and each step, in whatever process, is its child.
import { type Context, ROOT_CONTEXT, type Span, SpanKind } from '@opentelemetry/api';
import { callId, type Origin, type RunView, TURN } from '@readback/core';
import type { Engine } from '../engine.ts';
import type { Lease } from '../work/lease.ts';
import { metricsOf } from './metrics.ts';
import { fromTraceparent, inSpan, startSpan, toTraceparent } from './spans.ts';

function startRequestSpan(origin: Origin, parent?: Context): Span | undefined {
  const attributes = {
    'gen_ai.operation.name': 'invoke_agent',
    'gen_ai.conversation.id': origin.id,
    'gen_ai.agent.name': origin.agent,
    'gen_ai.request.model': origin.model,
  };
  return startSpan(`invoke_agent ${origin.agent}`, { attributes }, parent);
}

/** The span lasts until the caller is answered. No process is there for the whole of a request, to end it later. */
export function traceRequest<View extends RunView>(
  origin: Origin,
  ask: (trace: string | undefined) => Promise<View>,
): Promise<View> {
  const span = startRequestSpan(origin);
  if (!span) return ask(undefined);
  return inSpan(span, async () => {
    const view = await ask(toTraceparent(span));
    // A repeated idempotency key gives an earlier run.
    span.setAttributes({ 'gen_ai.conversation.id': view.id, 'readback.run.status': view.status });
    return view;
  });
}

export async function observeStep(
  engine: Engine,
  lease: Lease,
  queue: string,
  work: () => Promise<void>,
): Promise<void> {
  const { origin, run } = lease.state;
  // A request that came in with no trace gets one from the first traced worker that takes it.
  const root = run.request.trace === undefined && startRequestSpan(origin, ROOT_CONTEXT);
  if (root) {
    await inSpan(root, () =>
      lease.commit((draft) => {
        draft.editRun().request.trace ??= toTraceparent(root);
      }),
    );
  }

  const { step, attempt } = lease.claim;
  const parent = fromTraceparent(lease.state.run.request.trace);
  const span = startSpan(`process ${queue}`, { kind: SpanKind.CONSUMER }, parent)?.setAttributes({
    'gen_ai.conversation.id': origin.id,
    'readback.call.id': step === TURN ? undefined : callId(origin.id, step),
    'readback.attempt': attempt,
  });
  const metrics = metricsOf(engine);
  metrics?.countRunning(queue, 1);
  try {
    await inSpan(span, work);
  } finally {
    metrics?.countRunning(queue, -1);
  }
}
