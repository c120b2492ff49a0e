import { type ScriptedModel, startScriptedModel } from '@readback/testing';
import { returnsAgent } from '../../../../examples/returns/agent.ts';
import { type ShopData, startShop } from '../../../../examples/returns/shop/shop.ts';
import type { Service } from '../../../../examples/shared/service.ts';
import { supplierAgent } from '../../../../examples/supplier/agent.ts';
import { type RegistryData, startRegistry } from '../../../../examples/supplier/registry/registry.ts';
import { type Desk, defineConfig, startReadback } from '../index.ts';
import { createLogger } from '../runtime/logger.ts';

export const TENANT = 'acme';

export interface Stage {
  desk: Desk;
  /** Null when Claude itself answers. */
  model: ScriptedModel | null;
  shop: Service<ShopData>;
  registry: Service<RegistryData>;
  close(): Promise<void>;
}

/** Both examples, their destinations and every worker, in memory. Without a key the model is scripted. */
export async function openStage(apiKey?: string): Promise<Stage> {
  const [shop, registry, model] = await Promise.all([
    startShop(),
    startRegistry(),
    apiKey ? null : startScriptedModel(),
  ]);
  const closeServers = (): Promise<unknown> => Promise.all([shop.close(), registry.close(), model?.close()]);
  try {
    const config = defineConfig({
      agents: [returnsAgent(shop.url), supplierAgent(registry.url)],
      anthropic: model?.clientOptions ?? { apiKey, authToken: null },
    });
    // The lost reply is staged, so its warning would be noise.
    const readback = await startReadback(config, { embedded: 'memory', logger: createLogger({ level: 'error' }) });
    return { desk: readback.tenant(TENANT), model, shop, registry, close: () => readback.stop().finally(closeServers) };
  } catch (error) {
    await closeServers();
    throw error;
  }
}
