import { defineConfig } from 'readback';
import { supplierAgent } from './agent.ts';

export default defineConfig({ agents: [supplierAgent(process.env.REGISTRY_URL ?? 'http://127.0.0.1:4102')] });
