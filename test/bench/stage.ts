// Fresh servers with fsync on, an instant model, a process that serves the API, and workers to be added and stopped.
import { randomUUID } from 'node:crypto';
import { createClient } from '../../packages/client/src/index.ts';
import { startScriptedModel, text, toolUse } from '../../packages/testing/src/index.ts';
import { copyBuild, runCommand } from '../chaos/build.ts';
import { Worker } from '../chaos/worker.ts';
import { startPostgres, startRedis } from '../support/servers.ts';
import { startDestination } from './destination.ts';
import { keepInFlight } from './measure.ts';

export const ALL_ROLES = 'api,turn,tool,reconciler';
/** Two turns, three reads, and a write with its read-back. */
export const USUAL = 'lookup_0 lookup_0 lookup_0 note';

/** Its input lists the tools to call. */
export const taskFor = (input: string) => ({ agent: 'support', actor: { id: 'C-17' }, input });

/** `roles` are those of the process that serves the API. The rest of the options go to readback.config.mjs. */
export async function startStage({ mode = 'fleet', roles = 'api', ...common } = {}) {
  const folder = copyBuild('test/bench/readback.config.mjs');
  const [postgres, redis, model, destination] = await Promise.all([
    startPostgres({ durable: true }),
    mode === 'fleet' ? startRedis() : undefined,
    startScriptedModel({ retainRequests: false }),
    startDestination(),
  ]);
  let until: Promise<unknown> | undefined;
  model.otherwise(({ messages }) => {
    const calls = String(messages[0].content)
      .split(' ')
      .map((tool) => toolUse(tool, { order: randomUUID() }));
    return { content: messages.length === 1 ? calls : [text('Done.')], until };
  });

  const envFor = (own: object = {}) => ({
    DATABASE_URL: postgres.url,
    REDIS_URL: redis?.url,
    BENCH_SETUP: JSON.stringify({ anthropic: model.clientOptions, url: destination.url, ...common, ...own }),
  });
  const workers: Worker[] = [];
  async function addWorker(roles: string, own?: object): Promise<Worker> {
    const name = `worker-${workers.length}`;
    const worker = new Worker(name, roles, folder, { ...envFor(own), PGAPPNAME: name });
    workers.push(worker);
    await worker.ready();
    return worker;
  }

  const readback = (...args: string[]): Promise<string> => runCommand(folder, envFor(), args);
  await readback('migrate');
  const apiKey = await readback('keys', 'create', '--tenant', 'acme', '--role', 'submitter', '--name', 'bench');
  const api = await addWorker(roles);
  const client = createClient({ baseUrl: api.url ?? '', apiKey });
  const run = async (input: string) => client.runs.wait((await client.runs.submit(taskFor(input))).id);

  async function stop(): Promise<void> {
    await Promise.all(workers.map((worker) => worker.stop()));
    destination.close();
    await Promise.all([model.close(), postgres.stop(), redis?.stop()]);
  }
  return {
    ...{ folder, postgres, redis, destination, api, apiKey, client, envFor, addWorker, readback, run, stop },
    load: (inFlight: number, input: string) => keepInFlight(inFlight, () => run(input)),
    /** The model answers nothing until this settles. */
    holdModel(release: Promise<unknown>) {
      until = release;
    },
  };
}

export async function onStage(options, measure) {
  const stage = await startStage(options);
  return measure(stage).finally(stage.stop);
}
