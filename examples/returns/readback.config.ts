import { defineConfig } from 'readback';
import { returnsAgent } from './agent.ts';

export default defineConfig({ agents: [returnsAgent(process.env.SHOP_URL ?? 'http://127.0.0.1:4101')] });
