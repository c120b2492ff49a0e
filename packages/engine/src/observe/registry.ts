import { Registry } from 'prom-client';
import type { Engine } from '../engine.ts';
import { fleetGauges } from './fleet-gauges.ts';
import { type ProcessMeters, processMeters } from './process-meters.ts';

export interface Metrics extends ProcessMeters {
  /** Prometheus's text format. It answers whether or not the ledger does. */
  scrape(): Promise<string>;
}

export function createMetrics(engine: Engine): Metrics {
  const registry = new Registry();
  const gauges = fleetGauges(engine, registry);
  return {
    ...processMeters(engine.catalogue, registry),
    scrape: () => gauges.refresh().then(() => registry.metrics()),
  };
}
