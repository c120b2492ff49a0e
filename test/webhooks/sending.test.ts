// What becomes of a delivery when its endpoint or its sender fails.
import { DELIVERY_PATIENCE_MS, ENDPOINT_CONCURRENCY } from '@readback/core';
import { expect, test } from 'vitest';
import { type App, eventually, startApp } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { startProcess } from '../support/processes.ts';
import { deliveriesBecome, endRuns, hang, sendingTo, startReceiver, status } from './receiver.ts';

const times = (count: number, expected: object): object[] => Array(count).fill(expected);

const logged = (app: App, words: string) => eventually(() => expect(JSON.stringify(app.logs)).toContain(words));

describeOneMode('a delivery', (mode) => {
  test('is retried with the same id and bytes, follows no redirect, and shows no secret or payload', async () => {
    const elsewhere = await startReceiver();
    const receiver = await startReceiver(
      status(307, { location: elsewhere.webhook.url }),
      (response) => response.destroy(),
      (response) => response.writeHead(500).end('private-answer'),
      status(200),
    );
    const url = `${receiver.webhook.url.replace('//', '//me:private%20word@')}/private-path?token=private-token`;
    await using app = await startApp(mode, { config: { webhooks: [{ ...receiver.webhook, url }] } });
    app.model.says('private-text');

    await app.runToEnd('private-input');

    const [delivery] = await deliveriesBecome(app, [{ status: 'delivered', attempts: 4, lastOutcome: 'http_200' }]);
    const [{ body, request }] = receiver.received;
    expect(receiver.received).toMatchObject(times(4, { id: delivery.id, body }));
    expect(body).toContain('private-text');
    expect(request.url).toBe('/hooks/private-path?token=private-token');
    expect(request.headers.authorization).toBe(`Basic ${btoa('me:private word')}`);
    expect(elsewhere.received).toEqual([]);
    expect(app.logs).toContainEqual(expect.objectContaining({ deliveryId: delivery.id, outcome: 'http_307' }));
    await app.readback.stop();
    const shown = JSON.stringify([app.logs, delivery, await app.storage.sql('select * from readback.subscriptions')]);
    expect(shown).not.toContain('private');
    expect(shown).not.toContain(receiver.webhook.secret.slice(6));
  });

  test('waits as long as Retry-After asks', async () => {
    const receiver = await startReceiver(status(429, { 'retry-after': '600' }));
    await using app = await startApp(mode, sendingTo([receiver]));

    await endRuns(app);

    const [{ nextAttemptAt, lastAttemptAt }] = await deliveriesBecome(app, [{ lastOutcome: 'http_429' }]);
    expect(Date.parse(nextAttemptAt ?? '') - Date.parse(lastAttemptAt ?? '')).toBeGreaterThanOrEqual(600_000);
  });

  test('to an endpoint that hangs holds up no other, and is handed back by a stop', async () => {
    const [hanging, healthy] = await Promise.all([startReceiver(hang), startReceiver()]);
    const options = sendingTo([hanging, healthy], { leaseMs: 600_000 });
    await using app = await startApp(mode, options);
    const count = ENDPOINT_CONCURRENCY + 6;

    await endRuns(app, count);

    await healthy.events(count);
    await hanging.events(ENDPOINT_CONCURRENCY);
    await app.readback.stop();
    hanging.answers = [status(204)];
    await app.restart(options);
    await deliveriesBecome(app, times(count * 2, { status: 'delivered' }));
  });
});

describeModes(
  'deliveries',
  (mode) => {
    const age = (app: App) =>
      app.storage.sql('update readback.deliveries set failing_since = failing_since - $1', [DELIVERY_PATIENCE_MS]);

    test('are dead after days of failure, until an operator has them sent again', async () => {
      const receiver = await startReceiver(status(500));
      await using app = await startApp(mode, sendingTo([receiver]));
      await endRuns(app, 2);
      await deliveriesBecome(app, times(2, { status: 'pending', lastOutcome: 'http_500' }));

      await age(app);

      const [one] = await deliveriesBecome(app, times(2, { status: 'dead', nextAttemptAt: null }));
      await logged(app, 'a webhook delivery is dead');
      const stranger = app.readback.tenant('other').deliveries;
      await expect(stranger.redeliver(one.id)).rejects.toMatchObject({ code: 'not_found' });
      expect(await stranger.list()).toEqual({ data: [], nextCursor: null });
      for (const filter of [{}, { tenant: 'acme' }]) expect((await stranger.redeliverDead(filter)).redelivered).toBe(0);
      expect(await app.desk.deliveries.list({ status: 'dead', limit: 1 })).toEqual({ data: [one], nextCursor: one.id });

      receiver.answers = [status(500), status(204)];
      await app.desk.deliveries.redeliver(one.id);
      await deliveriesBecome(app, [{ status: 'delivered', attempts: one.attempts + 2 }, { status: 'dead' }]);
      expect(await app.desk.deliveries.redeliverDead()).toEqual({ redelivered: 1, skipped: 0 });
      await deliveriesBecome(app, times(2, { status: 'delivered' }));
      expect(new Set(receiver.received.map(({ id, body }) => id + body)).size).toBe(2);
    });

    test('wait untried behind an endpoint that is down, and die with it in the end', async () => {
      const receiver = await startReceiver(status(503));
      await using app = await startApp(mode, { ...sendingTo([receiver]), start: { roles: ['api'] } });
      await endRuns(app, 200);

      await app.restart(sendingTo([receiver], { backoffMs: 600_000, leaseMs: 150 }));

      await logged(app, 'a webhook endpoint is down');
      await deliveriesBecome(app, times(200, { lastOutcome: expect.stringMatching(/http_503|endpoint_down/) }));
      const untried = (await app.desk.deliveries.list({ limit: 200 })).data.filter(({ attempts }) => attempts === 0);
      expect(untried.length).toBeGreaterThan(100);
      await age(app);
      await eventually(async () => expect((await app.desk.deliveries.get(untried[0].id)).status).toBe('dead'));
    });

    test('go on being made for an endpoint that one config lacks, and are dead once all have for an hour', async () => {
      const receiver = await startReceiver();
      await using app = await startApp(mode, sendingTo([receiver]));
      await app.restart();
      await logged(app, 'this config lacks a webhook endpoint');
      await endRuns(app);
      await deliveriesBecome(app, [{ status: 'pending' }]);

      await app.storage.sql('update readback.subscriptions set missed_since = missed_since - 3600001');
      await app.restart();

      await endRuns(app);
      const [{ id }] = await deliveriesBecome(app, [{ status: 'dead', lastOutcome: 'endpoint_removed' }]);
      await logged(app, 'a webhook endpoint was removed');
      await expect(app.desk.deliveries.redeliver(id)).rejects.toMatchObject({ code: 'wrong_state' });
      expect(await app.desk.deliveries.redeliverDead()).toEqual({ redelivered: 0, skipped: 1 });
      await app.restart(sendingTo([receiver]));
      await app.desk.deliveries.redeliverDead();
      await deliveriesBecome(app, [{ status: 'delivered' }]);
    });

    test('are shared by two senders, each sent by one of them', async () => {
      const receiver = await startReceiver(hang);
      await using app = await startApp(mode, sendingTo([receiver]));
      await app.startPeer({ ...sendingTo([receiver]), start: { roles: ['reconciler'] } });

      await endRuns(app, 200);

      await receiver.events(2 * ENDPOINT_CONCURRENCY);
      receiver.answers = [status(204)];
      for (const { response } of receiver.received) response.end();
      await deliveriesBecome(app, times(200, { status: 'delivered', attempts: 1 }));
      expect(receiver.received).toHaveLength(200);
    });

    test('stay with a sender while it lives, and pass to another once it is killed', async () => {
      const receiver = await startReceiver(hang, status(204));
      const options = sendingTo([receiver], { leaseMs: 1_500 });
      await using app = await startApp(mode, { ...options, start: { roles: [] } });
      const sender = await startProcess(app, 'reconciler', options);
      await endRuns(app);
      await receiver.events(1);
      const [{ nextAttemptAt }] = await deliveriesBecome(app, [{ attempts: 1 }]);
      await app.restart(options);
      await deliveriesBecome(app, [{ attempts: 1, nextAttemptAt: expect.not.stringContaining(nextAttemptAt ?? '') }]);

      await sender.end('SIGKILL');

      const [{ id }] = await deliveriesBecome(app, [{ status: 'delivered', attempts: 2 }]);
      expect(receiver.received).toMatchObject(times(2, { id }));
    });
  },
  ['postgres'],
);
