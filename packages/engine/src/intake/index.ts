import type { Engine } from '../engine.ts';
import type { Service } from '../work/worker.ts';

export function startIntake(_engine: Engine): Service {
  return { stop: async () => {} };
}

export function startSchedules(_engine: Engine): Service {
  return { stop: async () => {} };
}
