import type { RedisFacts } from '@readback/core';
import { Redis } from 'ioredis';
import { ANSWER_MS, within } from './backend.ts';

/** Asks with INFO, since hosted servers often forbid CONFIG. Rejects with why the connection failed. */
export async function readRedisFacts(url: string): Promise<RedisFacts> {
  const client = new Redis(url, { retryStrategy: () => null, enableReadyCheck: false, disconnectTimeout: 100 });
  const failed = new Promise<never>((_, reject) => client.on('error', reject));
  const text = await within(2 * ANSWER_MS, Promise.race([failed, client.info()])).finally(() => client.disconnect());
  const field = (name: string): string | null => new RegExp(`^${name}:(.*)`, 'm').exec(text)?.[1] ?? null;
  const valkey = field('valkey_version');
  return {
    server: valkey ? `Valkey ${valkey}` : `Redis ${field('redis_version') ?? ''}`.trim(),
    isReplica: ['slave', 'replica'].includes(field('role') ?? ''),
    policy: field('maxmemory_policy'),
    usedBytes: Number(field('used_memory')),
    maxBytes: Number(field('maxmemory')),
  };
}
