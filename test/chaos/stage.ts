// Everything that a chaos run starts.
import type { ScriptedModel } from '../../packages/testing/src/index.ts';
import { type PostgresServer, type RedisServer, startPostgres, startRedis } from '../support/servers.ts';
import { runCommand } from './build.ts';
import { type Destinations, startDestinations } from './destinations.ts';
import type { Dice } from './dice.ts';
import { startModel } from './model.ts';
import { DESTINATIONS, TERMS } from './terms.ts';
import { Worker } from './worker.ts';

export type Mode = 'fleet' | 'postgres';

export interface Stage {
  postgres: PostgresServer;
  redis: RedisServer | undefined;
  model: ScriptedModel;
  destinations: Destinations;
  workers: Worker[];
  keys: { submitter: string; approver: string };
  stop(): Promise<void>;
}

export const WORKERS = ['api', 'turn', 'tool', 'reconciler'].flatMap((role) =>
  [1, 2].map((number) => ({ name: `${role}-${number}`, role })),
);

/** If this process exits before `stop`, the servers and the workers end by themselves. */
export async function startStage(dice: Dice, mode: Mode, folder: string): Promise<Stage> {
  const [postgres, redis, model, destinations] = await Promise.all([
    startPostgres({ durable: true }),
    mode === 'fleet' ? startRedis() : undefined,
    startModel(dice),
    startDestinations(dice),
  ]);
  const setup = { url: destinations.url, anthropic: model.clientOptions, terms: TERMS, destinations: DESTINATIONS };
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis?.url, CHAOS_SETUP: JSON.stringify(setup) };

  const readback = (...args: string[]): Promise<string> => runCommand(folder, env, args);
  const keyFor = (role: string): Promise<string> =>
    readback('keys', 'create', '--tenant', 'chaos', '--role', role, '--name', role);

  await readback('migrate');
  const workers = WORKERS.map(({ name, role }) => new Worker(name, role, folder, env));
  const [submitter, approver] = await Promise.all([keyFor('submitter'), keyFor('approver')]);
  await Promise.all(workers.map((worker) => worker.ready()));

  async function stop(): Promise<void> {
    await Promise.all(workers.map((worker) => worker.stop()));
    destinations.close();
    await Promise.all([model.close(), postgres.stop(), redis?.stop()]);
  }
  return { postgres, redis, model, destinations, workers, keys: { submitter, approver }, stop };
}
