// How soon the command starts, and how fast it takes in a file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inTurns, msOf, rounded } from '../measure.ts';
import { startReceiver } from '../receiver.ts';
import { onStage, taskFor, USUAL } from '../stage.ts';

async function untilOutput(args: string[], env = {}): Promise<number> {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const ms = await msOf(() => once(child.stdout, 'data'));
  child.stdout.resume();
  await closed;
  return ms;
}

const start = (stage) =>
  inTurns(7, {
    'bare Node, ms': () => untilOutput(['--eval', 'console.log()']),
    '--help': () => untilOutput(['dist/cli.js', '--help']),
    runs: () => untilOutput(['dist/cli.js', 'runs', '--json'], stage.envFor()),
    'demo, until it prints': () => untilOutput(['dist/cli.js', 'demo']),
  });

/** Gives the tasks stored in a second, with start-up counted. */
async function submitFile(stage, count: number, fields = {}): Promise<number> {
  const file = join(stage.folder, 'tasks.jsonl');
  const line = (n) => JSON.stringify({ ...taskFor(USUAL), tenant: `t${n % 200}`, idempotencyKey: `${n}`, ...fields });
  writeFileSync(file, Array.from({ length: count }, (_, n) => line(n)).join('\n'));
  return rounded((count / (await msOf(() => stage.readback('run', '--file', file)))) * 1_000);
}

const intake = (count: number) => onStage({}, (stage) => submitFile(stage, count));

/** Tasks past their deadline end as they are stored, and their webhooks wait for a reconciler. */
async function webhooks(count: number): Promise<number> {
  const receiver = await startReceiver();
  const settings = { webhooks: [{ url: `${receiver.url}/hook`, secret: receiver.secret }] };
  return onStage({ settings }, async (stage) => {
    await submitFile(stage, count, { deadline: new Date(0), metadata: { batch: 1 } });
    const starting = stage.addWorker('reconciler');
    await receiver.heard(1);
    const ms = await msOf(() => receiver.heard(count));
    await starting;
    return rounded((count / ms) * 1_000);
  }).finally(receiver.close);
}

export const commandCases = {
  start: () => onStage({}, start),
  intake: async () => ({ 'tasks/s of 5,000': await intake(5_000), 'of 50,000': await intake(50_000) }),
  webhooks: async () => ({ 'delivered/s of 2,000': await webhooks(2_000), 'of 20,000': await webhooks(20_000) }),
};
