// The worked examples, and some work for each role, waiting in the console.
import { setTimeout as sleep } from 'node:timers/promises';
import { consoleLink } from '../render/console-link.ts';
import { createLogger } from '../runtime/logger.ts';
import { aborted, watchForStop } from '../shell/serve.ts';
import { improvise, SUGGESTIONS } from './improvise.ts';
import { play } from './play.ts';
import { SCENES, type Scene } from './scenes.ts';
import { openStage, type Stage, TENANT } from './stage.ts';

const MORE_ORDERS = [
  ['ORD-44', 'notebook', 900],
  ['ORD-45', 'phone stand', 1_800],
  ['ORD-46', 'office chair', 24_900],
  ['ORD-47', 'mouse mat', 1_200],
] as const;

/** As a network would take, and so that a timeline has something to show. */
const afterAWhile = (admits: boolean): Promise<boolean> => sleep(60 + Math.random() * 120, admits);

async function leaveWork({ desk, shop, registry }: Stage): Promise<void> {
  const ask = (idempotencyKey: string, input: string): Promise<unknown> =>
    desk.runs.submit({ agent: 'returns', actor: { id: 'C-17' }, input }, { idempotencyKey, waitMs: 120_000 });
  for (const [id, item, paid_cents] of MORE_ORDERS) {
    shop.data.orders.push({
      tenant: TENANT,
      customer_id: 'C-17',
      status: 'delivered',
      age_days: 4,
      id,
      item,
      paid_cents,
    });
  }

  registry.admits = () => afterAWhile(true);
  shop.admits = (path) => afterAWhile(path !== '/refunds');
  shop.loseNextReply();
  await Promise.all([
    ask('ticket-981', 'Please refund ORD-44.'),
    ask('ticket-982', 'Please refund the chair, ORD-46.'),
  ]);

  const failsOnce = new Set(['/orders/ORD-47']);
  shop.admits = (path) => afterAWhile(!failsOnce.delete(path));
  shop.loseNextReply();
  await ask('ticket-983', "Please refund ORD-45, as I don't need it. Did ORD-46 and ORD-47 arrive?");
}

export async function serveDemo(apiKey: string | undefined, port: number): Promise<void> {
  const stage = await openStage(apiKey, port);
  const { readback, model } = stage;
  try {
    for (const scene of Object.values<Scene>(SCENES)) if (model || !scene.needsScript) await play(stage, scene);
    model?.otherwise(improvise);
    await leaveWork(stage);

    const [approver, operator, submitter] = await Promise.all([
      readback.keys.create({ name: 'finance-2', role: 'approver', tenant: TENANT }),
      readback.keys.create({ name: 'ops-1', role: 'operator', tenant: null }),
      readback.keys.create({ name: 'storefront', role: 'submitter', tenant: TENANT }),
    ]);
    const stopping = watchForStop(createLogger({ level: 'error' }));
    console.log(`
The console, signed in as an approver, an operator and a submitter:
${consoleLink(readback.url, { approver: approver.secret, operator: operator.secret, submitter: submitter.secret })}

Two changes await approval, and one refund is in doubt. As the submitter, try:
${SUGGESTIONS.map((line) => `  ${line}`).join('\n')}

Nothing is kept. Press Ctrl-C to stop.`);
    await aborted(stopping);
  } finally {
    await stage.close();
  }
}
