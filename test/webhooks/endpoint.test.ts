import { expect, onTestFinished, test } from 'vitest';
import { Endpoint } from '../../packages/engine/src/webhooks/endpoint.ts';
import { hang, type Receiver, startReceiver, status } from './receiver.ts';

function poster({ webhook }: Receiver, timeoutMs?: number) {
  const endpoint = new Endpoint(webhook, timeoutMs);
  onTestFinished(() => endpoint.close());
  return () => endpoint.post('id', '{}', Date.now());
}

test('an endpoint that does not answer times out', async () => {
  expect(await poster(await startReceiver(hang), 50)()).toMatchObject({ delivered: false, outcome: 'timeout' });
});

test('an answer that never ends is not read to its end, and its status counts', async () => {
  const receiver = await startReceiver((response) => response.write(Buffer.alloc(1_000_000)));
  expect(await poster(receiver, 600_000)()).toMatchObject({ delivered: true, outcome: 'http_200' });
});

test('Retry-After is read as seconds or as a date, and otherwise ignored', async () => {
  const values = ['7', new Date(Date.now() + 600_000).toUTCString(), 'soon', '-1'];
  const post = poster(await startReceiver(...values.map((value) => status(503, { 'retry-after': value }))));

  const waits = [await post(), await post(), await post(), await post()].map(({ retryAfterMs }) => retryAfterMs);

  expect(waits).toEqual([7_000, expect.closeTo(600_000, -5), 0, 0]);
});

test('connections are kept', async () => {
  const receiver = await startReceiver();
  const post = poster(receiver);
  for (let sent = 0; sent < 10; sent++) await post();
  expect(new Set(receiver.received.map(({ request }) => request.socket)).size).toBeLessThanOrEqual(2);
});
