export { METRICS_TYPE, metricsOf, openMetrics } from './metrics.ts';
export { flushSpans, underIncomingTrace } from './spans.ts';
export { observeTool } from './tools.ts';
