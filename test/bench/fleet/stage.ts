// Fresh servers with fsync on, an instant model, an API process, and workers to be added and stopped.
import { randomUUID } from 'node:crypto';
import { createClient } from '../../../packages/client/src/index.ts';
import { startScriptedModel, text, toolUse } from '../../../packages/testing/src/index.ts';
import { copyBuild, runCommand } from '../../chaos/build.ts';
import { Worker } from '../../chaos/worker.ts';
import { startPostgres, startRedis } from '../../support/servers.ts';
import { startDestination } from './destination.ts';

export async function startStage(mode: 'fleet' | 'postgres', common: object = {}) {
  const folder = copyBuild('test/bench/fleet/readback.config.mjs');
  const [postgres, redis, model, destination] = await Promise.all([
    startPostgres({ durable: true }),
    mode === 'fleet' ? startRedis() : undefined,
    startScriptedModel({ retainRequests: false }),
    startDestination(),
  ]);
  // A task's input lists the tools to call.
  model.otherwise(({ messages }) => {
    const calls = String(messages[0].content)
      .split(' ')
      .map((tool) => toolUse(tool, { order: randomUUID() }));
    return { content: messages.length === 1 ? calls : [text('Done.')] };
  });

  const servers = { DATABASE_URL: postgres.url, REDIS_URL: redis?.url };
  const workers: Worker[] = [];
  async function addWorker(roles: string, own: object = {}): Promise<Worker> {
    const name = `worker-${workers.length}`;
    const setup = { anthropic: model.clientOptions, url: destination.url, ...common, ...own };
    const worker = new Worker(name, roles, folder, { ...servers, PGAPPNAME: name, BENCH_SETUP: JSON.stringify(setup) });
    workers.push(worker);
    await worker.ready();
    return worker;
  }

  const readback = (...args: string[]): Promise<string> => runCommand(folder, servers, args);
  await readback('migrate');
  const apiKey = await readback('keys', 'create', '--tenant', 'acme', '--role', 'submitter', '--name', 'bench');
  const { runs } = createClient({ baseUrl: (await addWorker('api')).url ?? '', apiKey });

  /** Keeps runs in flight until it is stopped. */
  function load(inFlight: number, input: string) {
    const statuses: Record<string, number> = {};
    const open = new Set<Promise<void>>();
    let isOn = true;
    async function one(): Promise<void> {
      const { id } = await runs.submit({ agent: 'support', actor: { id: 'C-17' }, input });
      const { status } = await runs.wait(id);
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
    const lanes = Array.from({ length: inFlight }, async () => {
      while (isOn) {
        const run = one();
        open.add(run);
        await run;
        open.delete(run);
      }
    });
    return {
      statuses,
      open,
      async stop() {
        isOn = false;
        await Promise.all(lanes);
      },
    };
  }

  async function stop(): Promise<void> {
    await Promise.all(workers.map((worker) => worker.stop()));
    destination.close();
    await Promise.all([model.close(), postgres.stop(), redis?.stop()]);
  }
  return { postgres, redis, destination, addWorker, load, stop };
}
