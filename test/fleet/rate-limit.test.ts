import { failure, text } from '@readback/testing';
import { expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { createGate } from '../support/gate.ts';
import { describeModes } from '../support/modes.ts';

const [LIMITED, OTHER] = ['claude-sonnet-5-6', 'claude-haiku-5-5'];
const agents = [
  { name: 'support', model: LIMITED },
  { name: 'billing', model: LIMITED },
  { name: 'triage', model: OTHER },
];
const config = { agents, shutdownGraceMs: 20_000 };

/** One worker is told to wait, and stops. Another, which was running all along, is left to take the turns. */
async function throttleOneWorker(app, seconds) {
  const told = await app.startPeer({ config });
  const answer = createGate();
  const limit = failure(429, 'rate_limit_error', { headers: { 'retry-after': String(seconds) } });
  app.model.otherwise(() => answer.pass().then(() => limit));
  const run = await app.submit();
  await answer.reached;
  app.model.otherwise(() => ({ content: [text('Hello.')] }));
  await app.startPeer({ config });
  const toldAt = Date.now();
  answer.open();
  await told.stop();
  return { run, toldAt };
}

function suite(mode) {
  test("holds back that model's runs in another process, which say why, and no other model's", async () => {
    await using app = await startApp(mode, { config, start: { roles: [] } });
    const { run } = await throttleOneWorker(app, 600);

    const later = await Promise.all(['support', 'billing'].map((agent) => app.submit('Hello.', { agent })));

    for (const held of [run, ...later]) await app.until(held, { blockedOn: { reason: 'rate_limited' } });
    expect((await app.runToEnd('Hello.', { agent: 'triage' })).status).toBe('answered');
    expect(app.model.requests.map(({ model }) => model)).toEqual([LIMITED, OTHER]);
  });

  test('lets no request through until retry-after has passed, and then all of them', async () => {
    await using app = await startApp(mode, { config, start: { roles: [] } });
    const { run, toldAt } = await throttleOneWorker(app, 2);

    const runs = await Promise.all([app.wait(run), ...Array.from({ length: 5 }, () => app.runToEnd())]);

    const arrivals = app.model.requests.slice(1).map(({ receivedAt }) => receivedAt);
    expect(runs.map(({ status }) => status)).toEqual(Array(6).fill('answered'));
    expect(arrivals).toHaveLength(6);
    expect(Math.min(...arrivals)).toBeGreaterThanOrEqual(toldAt + 2_000);
  });
}

describeModes('one 429', suite, ['fleet']);
