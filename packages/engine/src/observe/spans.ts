// Spans hold ids and reason codes. No exception is recorded, since its message can quote a payload.
import {
  type Context,
  context,
  isSpanContextValid,
  propagation,
  ROOT_CONTEXT,
  type Span,
  type SpanOptions,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { bounded } from '../work/bounded.ts';

const FLUSH_MS = 2_000;

/** Undefined when no SDK is registered. The tracer is not kept, as it would miss one that is registered later. */
export function startSpan(name: string, options: SpanOptions, parent: Context = context.active()): Span | undefined {
  const span = trace.getTracer('readback').startSpan(name, options, parent);
  return isSpanContextValid(span.spanContext()) ? span : undefined;
}

const nameOf = (error: unknown): string => (error instanceof Error ? error.name : '_OTHER');

/** Runs `work` with the span active, and then ends it. */
export function inSpan<Value>(span: Span | undefined, work: () => Promise<Value>, typeOf = nameOf): Promise<Value> {
  if (!span) return work();
  return context.with(trace.setSpan(context.active(), span), async () => {
    try {
      return await work();
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR }).setAttribute('error.type', typeOf(error));
      throw error;
    } finally {
      span.end();
    }
  });
}

/** For work that many runs share, which would otherwise be traced as part of whichever one set it off. */
export function outsideAnyTrace<Value>(work: () => Value): Value {
  return context.with(ROOT_CONTEXT, work);
}

/** Where HTTP instrumentation has read the headers already, its span is the parent. */
export function underIncomingTrace<Value>(headers: object, work: () => Value): Value {
  return trace.getActiveSpan() ? work() : context.with(propagation.extract(ROOT_CONTEXT, headers), work);
}

/** The ledger keeps this one form, whichever propagators a process has. */
export function toTraceparent(span: Span): string {
  const { traceId, spanId, traceFlags } = span.spanContext();
  return `00-${traceId}-${spanId}-${traceFlags.toString(16).padStart(2, '0')}`;
}

export function fromTraceparent(traceparent: string | undefined): Context {
  if (traceparent === undefined) return ROOT_CONTEXT;
  const [, traceId = '', spanId = '', flags = ''] = traceparent.split('-');
  return trace.setSpanContext(ROOT_CONTEXT, {
    traceId,
    spanId,
    traceFlags: Number.parseInt(flags, 16),
    isRemote: true,
  });
}

/** The API has no way to flush, so this asks the SDK's provider behind it. A collector that is down delays no stop. */
export async function flushSpans(): Promise<void> {
  const proxy = trace.getTracerProvider() as { getDelegate?(): { forceFlush?(): Promise<void> } };
  await bounded(FLUSH_MS, () => proxy.getDelegate?.().forceFlush?.()).result.catch(() => {});
}
