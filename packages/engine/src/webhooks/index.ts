import type { Engine } from '../engine.ts';
import type { Service } from '../work/worker.ts';

export {
  type DeadFilter,
  type DeliveryFilter,
  deadFilterSchema,
  deliveryFilterSchema,
  type Redelivered,
} from '../desk/deliveries.ts';

export async function startWebhooks(_engine: Engine, _options: { sends: boolean }): Promise<Service> {
  return { stop: async () => {} };
}
