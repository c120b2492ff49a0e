// HTTP beside the library, event streams, large results and many tools.
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { idlePercent, inTurns, msOf, rateOf, rssMb, times } from '../measure.ts';
import { ALL_ROLES, onStage, taskFor, USUAL } from '../stage.ts';

async function http(served, own, split) {
  await own.api.stop();
  await Promise.all(['turn', 'tool,reconciler'].map((roles) => split.addWorker(roles)));
  const script = fileURLToPath(new URL('../in-process.mjs', import.meta.url));
  const library = fork(script, { cwd: own.folder, env: own.envFor(), stdio: ['pipe', 1, 2, 'ipc'] });
  await once(library, 'message');

  async function post() {
    const response = await fetch(`${served.api.url}/v1/runs?wait=60`, {
      method: 'POST',
      headers: { authorization: `Bearer ${served.apiKey}`, 'idempotency-key': randomUUID() },
      body: JSON.stringify(taskFor(USUAL)),
    });
    return response.json();
  }
  return inTurns(5, {
    'runs/s by the library': () => library.send(taskFor(USUAL)) && once(library, 'message').then(([rate]) => rate),
    'by one request that waits': () => rateOf(post),
    "by the client's submit and wait": () => rateOf(() => served.run(USUAL)),
    'the same, with api, turn and tool in three processes': () => rateOf(() => split.run(USUAL)),
  }).finally(() => library.kill());
}

/** Each stream follows a run of its own, which another process works on. */
async function streams(stage, count: number) {
  await stage.addWorker('turn,tool,reconciler');
  const { promise, resolve: release } = Promise.withResolvers<void>();
  stage.holdModel(promise);
  const { runs } = stage.client;
  const submitted = await times(count, () => runs.submit(taskFor(USUAL)));

  const readers = submitted.map(({ id }) => runs.events(id)[Symbol.asyncIterator]());
  const openMs = await msOf(() => Promise.all(readers.map((reader) => reader.next())));
  const cpu = await idlePercent(stage.api);
  const rss = rssMb(stage.api);
  release();
  async function readToEnd(reader) {
    let last = {};
    for (let next = await reader.next(); !next.done; next = await reader.next()) last = next.value;
    if (last.status !== 'answered') throw new Error(`A stream ended with ${last.status}.`);
  }
  const endMs = await msOf(() => Promise.all(readers.map(readToEnd)));
  return { 'ms to open': openMs, "the API's % of a core meanwhile": cpu, 'its RSS MB': rss, 'ms to end': endMs };
}

async function results(stage) {
  const { run } = await inTurns(21, { run: () => msOf(() => stage.run('lookup_0')) });
  return { 'ms for a run': run, 'runs/s': await rateOf(() => stage.run('lookup_0')), 'RSS MB': rssMb(stage.api) };
}

async function tools(stage, count: number) {
  const cpu = await idlePercent(stage.api);
  const any = () => `lookup_${Math.floor(Math.random() * count)}`;
  const rate = await inTurns(3, { 'runs/s': () => rateOf(() => stage.run(`${any()} ${any()} ${any()} note`)) });
  return { 'idle % of a core': cpu, ...rate, 'RSS MB': rssMb(stage.api) };
}

async function atSizes(sizes: number[], measure) {
  const figures = {};
  for (const size of sizes) figures[size] = await measure(size);
  return figures;
}

const roles = ALL_ROLES;

export const interfaceCases = {
  http: () => onStage({ roles }, (served) => onStage({}, (own) => onStage({}, (split) => http(served, own, split)))),
  streams: () => atSizes([100, 1_000], (count) => onStage({}, (stage) => streams(stage, count))),
  results: () => atSizes([99_900, 999_000], (resultChars) => onStage({ roles, resultChars }, results)),
  tools: () => atSizes([20, 200], (reads) => onStage({ roles, reads }, (stage) => tools(stage, reads))),
};
