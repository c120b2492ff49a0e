// A fresh Postgres with fsync on, a Redis, an instant model, and one process with all roles.
import { startScriptedModel, text, toolUse } from '../../../packages/testing/src/index.ts';
import { copyBuild, runCommand } from '../../chaos/build.ts';
import { Worker } from '../../chaos/worker.ts';
import { startPostgres, startRedis } from '../../support/servers.ts';
import { startReceiver } from '../receiver.ts';

/** Far less than a run at the back of the batch waits. */
const BUDGET_SECONDS = 20;

export const taskFor = (order: string) => ({
  agent: 'support',
  actor: { id: 'C-17' },
  input: order,
  budget: { seconds: BUDGET_SECONDS },
});

export async function startStage() {
  const folder = copyBuild('test/bench/backlog/readback.config.mjs');
  const [postgres, redis, model, receiver] = await Promise.all([
    startPostgres({ durable: true }),
    startRedis(),
    startScriptedModel({ retainRequests: false }),
    startReceiver(),
  ]);
  model.otherwise(({ messages }) => {
    const tool = { 1: 'get_order', 3: 'refund' }[messages.length];
    return { content: [tool ? toolUse(tool, { order: messages[0].content }) : text('It is refunded.')] };
  });
  const setup = { anthropic: model.clientOptions, receiver: receiver.url, secret: receiver.secret };
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, BENCH_SETUP: JSON.stringify(setup) };

  const readback = (...args: string[]): Promise<string> => runCommand(folder, env, args);
  await readback('migrate');
  const keys: Record<string, string> = {};
  for (const name of ['night', 'day']) {
    keys[name] = await readback('keys', 'create', '--tenant', name, '--role', 'submitter', '--name', name);
  }
  let worker: Worker | undefined;

  return {
    folder,
    receiver,
    readback,
    async startWorker() {
      worker = new Worker('all', 'api,turn,tool,reconciler', folder, { ...env, NODE_OPTIONS: '--expose-gc' });
      await worker.ready();
    },
    /** Gives the milliseconds from submitting over HTTP to the answer. */
    async timeRun(tenant: string, order: string): Promise<number> {
      const startedAt = performance.now();
      const response = await fetch(`${worker?.url}/v1/runs?wait=60`, {
        method: 'POST',
        headers: { authorization: `Bearer ${keys[tenant]}`, 'content-type': 'application/json' },
        body: JSON.stringify(taskFor(order)),
      });
      const { status } = await response.json();
      if (status !== 'answered') throw new Error(`A run ended as ${status}.`);
      return performance.now() - startedAt;
    },
    async stop() {
      await worker?.stop();
      receiver.close();
      await Promise.all([model.close(), postgres.stop(), redis.stop()]);
    },
  };
}

export type Stage = Awaited<ReturnType<typeof startStage>>;
