// A reader of events, and a model whose words come when the test says so.
import { EventEmitter, once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { RunEvent } from 'readback';
import { expect, onTestFinished } from 'vitest';
import { type App, eventually } from '../support/app.ts';

export async function collect(events: AsyncIterable<RunEvent>, into: RunEvent[] = []): Promise<RunEvent[]> {
  for await (const event of events) into.push(event);
  return into;
}

export const stored = (events: RunEvent[]) => events.filter((event) => event.type !== 'text.delta');

export function outline(events: RunEvent[]): string[] {
  return stored(events).map((event) => {
    if (event.type === 'run.status') return `run ${event.status}`;
    if (event.type === 'call.status') return `${event.tool} ${event.status}`;
    return `${event.type} ${event.attempt}`;
  });
}

/** The text that the deltas of an attempt add up to. Each must continue the last, and precede the attempt's end. */
export function deltaText(events: RunEvent[], attempt: number): string {
  let text = '';
  let over = false;
  for (const event of events) {
    if (!('attempt' in event) || event.attempt !== attempt) continue;
    expect(over).toBe(false);
    if (event.type === 'text.delta') {
      expect(event.offset).toBe(text.length);
      text += event.text;
    } else over = true;
  }
  return text;
}

/** Reads in the background. */
export function reading(source: AsyncIterable<RunEvent>) {
  const events: RunEvent[] = [];
  return {
    events,
    ended: collect(source, events),
    hears: (text: string, attempt = 1) => eventually(() => expect(deltaText(events, attempt)).toBe(text)),
  };
}

/** Fails on any frame that is not exactly an event's fields, a comment or the reconnection time. */
export async function* parseEvents(response: Response, comments: string[] = []): AsyncGenerator<RunEvent> {
  expect(response.status).toBe(200);
  expect(response.headers.get('content-type')).toBe('text/event-stream; charset=utf-8');
  let rest = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const frames = (rest + chunk).split('\n\n');
    rest = frames.pop();
    for (const frame of frames) {
      if (/^(: |retry: )\w+$/.test(frame)) {
        comments.push(frame);
        continue;
      }
      const [, id, type, data] = frame.match(/^(?:id: (\d+)\n)?event: (\S+)\ndata: (.*)$/);
      const event = JSON.parse(data);
      expect([event.type, event.id]).toEqual([type, id && Number(id)]);
      yield event;
    }
  }
  expect(rest).toBe('');
}

export async function subscriber({ readback }: Pick<App, 'readback'>, tenant = 'acme') {
  const key = await readback.keys.create({ name: 'reader', role: 'approver', tenant });
  function get(url: string, id: string, lastEventId?: number | string, query = ''): Promise<Response> {
    const cursor = lastEventId !== undefined && { 'Last-Event-ID': `${lastEventId}` };
    return fetch(`${url}/v1/runs/${id}/events${query}`, {
      headers: { Authorization: `Bearer ${key.secret}`, ...cursor },
    });
  }
  return { key, get };
}

export async function startPacedModel() {
  const arrivals = new EventEmitter();
  const waiting: ServerResponse[] = [];
  const server = createServer((request, response) => {
    request.resume();
    waiting.push(response);
    arrivals.emit('request');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  async function nextReply() {
    while (waiting.length === 0) await once(arrivals, 'request');
    const response = waiting.shift().writeHead(200, { 'content-type': 'text/event-stream' });
    const send = (type, fields = {}) =>
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
    send('message_start', {
      message: { role: 'assistant', content: [], usage: { input_tokens: 1, output_tokens: 1 } },
    });
    send('content_block_start', { index: 0, content_block: { type: 'text', text: '' } });
    return {
      say: (text: string) => send('content_block_delta', { index: 0, delta: { type: 'text_delta', text } }),
      end(stop_reason = 'end_turn') {
        send('content_block_stop', { index: 0 });
        send('message_delta', { delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: 9 } });
        send('message_stop');
        response.end();
      },
    };
  }
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { nextReply, config: { anthropic: { baseURL, apiKey: 'paced', authToken: null, webhookKey: null } } };
}
