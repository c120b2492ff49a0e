// An engine has metrics once something can serve them. Until then prom-client is not even loaded.
import type { Engine } from '../engine.ts';
import type { Metrics } from './registry.ts';

export const METRICS_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

const opened = new WeakMap<Engine, Metrics>();

export const metricsOf = (engine: Engine): Metrics | undefined => opened.get(engine);

export async function openMetrics(engine: Engine): Promise<Metrics> {
  const { createMetrics } = await import('./registry.ts');
  const metrics = opened.get(engine) ?? createMetrics(engine);
  opened.set(engine, metrics);
  engine.committer.onCommitted = metrics.countCommit;
  return metrics;
}
