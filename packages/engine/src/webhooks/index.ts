import type { Engine } from '../engine.ts';
import type { Service } from '../work/worker.ts';

export async function startWebhooks(_engine: Engine, _options: { sends: boolean }): Promise<Service> {
  return { stop: async () => {} };
}
