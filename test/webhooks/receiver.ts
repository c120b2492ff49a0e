// An endpoint that checks each request with the Standard Webhooks library, as a user's would.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { DeliveryView, WebhookEvent } from '@readback/core';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished } from 'vitest';
import { type App, eventually } from '../support/app.ts';

export interface Received {
  id: string;
  body: string;
  event: WebhookEvent;
  request: IncomingMessage;
  response: ServerResponse;
}

type Answer = (response: ServerResponse, received: Received) => void;

export const status =
  (code: number, headers = {}): Answer =>
  (response) =>
    response.writeHead(code, headers).end();

export const hang: Answer = () => {};

export type Receiver = Awaited<ReturnType<typeof startReceiver>>;

/** Gives `answers` in turn, and then the last of them from there on. */
export async function startReceiver(...answers: Answer[]) {
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null) return;
    const event = new Webhook(secret).verify(body, request.headers as Record<string, string>) as WebhookEvent;
    const one = { id: String(request.headers['webhook-id']), body, event, request, response };
    received.push(one);
    const answer = receiver.answers.length > 1 ? receiver.answers.shift() : receiver.answers[0];
    (answer ?? status(204))(response, one);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/hooks`;
  const receiver = {
    webhook: { url, secret },
    answers,
    received,
    /** Resolves with the events in the order of their sequence, once there are that many. */
    async events(count: number): Promise<WebhookEvent[]> {
      await eventually(() => expect(received).toHaveLength(count));
      return received.map(({ event }) => event).sort((a, b) => a.data.sequence - b.data.sequence);
    },
  };
  return receiver;
}

export const sendingTo = (receivers: Receiver[], settings = {}) => ({
  config: { webhooks: receivers.map(({ webhook }) => webhook), ...settings },
});

/** Resolves with all deliveries, newest at the top, once they match as by `toMatchObject`. */
export function deliveriesBecome(app: App, expected: object[]): Promise<DeliveryView[]> {
  return eventually(async () => {
    const { data } = await app.readback.deliveries.list({ limit: 200 });
    expect(data).toMatchObject(expected);
    return data;
  });
}

/** Each task ends as it is stored, with no request to the model. */
export function endRuns(app: App, count = 1) {
  return Promise.all(Array.from({ length: count }, () => app.submit('Hello.', { deadline: '2001-01-01T00:00:00Z' })));
}
