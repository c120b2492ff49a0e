import type { Engine } from '../engine.ts';
import type { Service } from '../work/worker.ts';

export function startRetention(_engine: Engine): Service {
  return { stop: async () => {} };
}
