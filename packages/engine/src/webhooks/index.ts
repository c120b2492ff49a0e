import { DELIVERY_PATIENCE_MS } from '@readback/core';
import { abandonRetired, ageBacklog } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { repeat } from '../work/repeat.ts';
import type { Service } from '../work/worker.ts';
import type { Sender } from './sender.ts';
import { publisher } from './subscriptions.ts';

export {
  type DeadFilter,
  type DeliveryFilter,
  deadFilterSchema,
  deliveryFilterSchema,
  type Redelivered,
} from '../desk/deliveries.ts';

const MAX_UPKEEP_MS = 60_000;

/** Resolves once the ledger knows this config's endpoints, so that every later commit, by any process, tells them. */
export async function startWebhooks(engine: Engine, { sends }: { sends: boolean }): Promise<Service> {
  const publish = publisher(engine);
  await publish();
  const senders = sends ? await startSenders(engine) : [];
  engine.committer.onNotices = () => {
    for (const sender of senders) sender.wake();
  };

  const everyMs = Math.min(MAX_UPKEEP_MS, engine.catalogue.settings.leaseMs * 6);
  let passes = 0;
  const upkeep = repeat(engine.log, 'webhook upkeep', everyMs, async () => {
    if (passes++ > 0) await publish();
    if (sends) await giveUpHopeless(engine, senders);
    return everyMs;
  });
  return { stop: async () => void (await Promise.all([upkeep, ...senders].map((service) => service.stop()))) };
}

/** The HTTP client is loaded by the processes that use it. */
async function startSenders(engine: Engine): Promise<Sender[]> {
  const { webhooks = [] } = engine.catalogue.config;
  if (webhooks.length === 0) return [];
  const { Sender } = await import('./sender.ts');
  const senders = webhooks.map((webhook) => new Sender(engine, webhook));
  engine.log.info({ endpoints: senders.map(({ endpoint }) => endpoint) }, 'sending webhooks');
  return senders;
}

async function giveUpHopeless({ ledger, log }: Engine, senders: readonly Sender[]): Promise<void> {
  const count = await abandonRetired(ledger);
  if (count > 0) log.error({ count, outcome: 'endpoint_removed' }, 'webhook deliveries are dead');
  for (const { endpoint } of senders.filter(({ isDown }) => isDown)) {
    const count = await ageBacklog(ledger, endpoint, DELIVERY_PATIENCE_MS);
    if (count > 0) log.error({ count, endpoint, outcome: 'endpoint_down' }, 'webhook deliveries are dead');
  }
}
