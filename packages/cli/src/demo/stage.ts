import { type ScriptedModel, startScriptedModel } from '@readback/testing';
import { returnsAgent } from '../../../../examples/returns/agent.ts';
import { type ShopData, startShop } from '../../../../examples/returns/shop/shop.ts';
import type { Service } from '../../../../examples/shared/service.ts';
import { supplierAgent } from '../../../../examples/supplier/agent.ts';
import { type RegistryData, startRegistry } from '../../../../examples/supplier/registry/registry.ts';
import { type Desk, defineConfig, type Readback, startReadback } from '../index.ts';
import { impatient } from '../runtime/impatient.ts';
import { createLogger } from '../runtime/logger.ts';

export const TENANT = 'acme';

export interface Stage {
  readback: Readback;
  desk: Desk;
  /** Null when Claude itself answers. */
  model: ScriptedModel | null;
  shop: Service<ShopData>;
  registry: Service<RegistryData>;
  close(): Promise<void>;
}

/** On show, a write is soon left in doubt, and stays so until a person has it checked. */
const SOON_MS = 1_500;

/** Both examples, their destinations and every worker, in memory. Without a key the model is scripted. */
export async function openStage(apiKey?: string, port?: number): Promise<Stage> {
  const [shop, registry, model] = await Promise.all([
    startShop(),
    startRegistry(),
    apiKey ? null : startScriptedModel({ retainRequests: port === undefined }),
  ]);
  const closeServers = (): Promise<unknown> => Promise.all([shop.close(), registry.close(), model?.close()]);
  try {
    const agents = [returnsAgent(shop.url), supplierAgent(registry.url)];
    const config = defineConfig({
      ...(port === undefined ? { agents } : { agents: impatient(agents, SOON_MS), reconcileHorizonMs: SOON_MS }),
      anthropic: model?.clientOptions ?? { apiKey, authToken: null },
    });
    // The lost reply is staged, so its warning would be noise.
    const readback = await startReadback(config, {
      embedded: 'memory',
      port,
      logger: createLogger({ level: 'error' }),
    });
    return {
      readback,
      desk: readback.tenant(TENANT),
      model,
      shop,
      registry,
      close: () => readback.stop().finally(closeServers),
    };
  } catch (error) {
    await closeServers();
    throw error;
  }
}
