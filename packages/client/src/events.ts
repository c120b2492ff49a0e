// A run's events, over as many connections as it takes.
import type { RunEvent, TextDelta } from '@readback/core';
import { createParser } from 'eventsource-parser';
import { Exchange } from './exchange.ts';
import { pathOf } from './requests.ts';
import { backoffMs, isPassing, retrying } from './retry.ts';
import type { Settings } from './settings.ts';
import { pause } from './time.ts';

export interface EventOptions {
  /** The id of the last stored event that you have. By default you have none. */
  after?: number;
  /** Ends the loop, without an error. */
  signal?: AbortSignal;
}

/**
 * Null when the run has ended and has nothing new. The server opens with a line of its own, so a connection counts
 * once that has come.
 */
async function connect(
  settings: Settings,
  path: string,
  after: number,
  signal?: AbortSignal,
): Promise<AsyncIterable<RunEvent> | null> {
  const headers = { Accept: 'text/event-stream', 'Last-Event-ID': String(after) };
  const exchange = new Exchange(settings, { method: 'GET', path, headers, signal });
  try {
    const response = await exchange.within(settings.requestTimeoutMs, () => exchange.open());
    if (response.status === 204) {
      exchange.close();
      return null;
    }
    if (!response.body || !response.headers.get('Content-Type')?.startsWith('text/event-stream')) {
      throw exchange.unexpected(response);
    }
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    // The time that the caller takes over an event is not silence.
    const next = () => exchange.within(settings.silenceMs, async () => (await reader.read()).value);
    return eventsIn(await next(), next, exchange, response);
  } catch (error) {
    exchange.close();
    throw error;
  }
}

/** It ends when the connection does, however that happens. Half an event is dropped. */
async function* eventsIn(
  opening: string | undefined,
  next: () => Promise<string | undefined>,
  exchange: Exchange,
  response: Response,
): AsyncGenerator<RunEvent> {
  const arrived: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => arrived.push(data) });
  try {
    for (let text = opening; text !== undefined; text = await next()) {
      parser.feed(text);
      for (const data of arrived.splice(0)) yield exchange.read<RunEvent>(data, response);
    }
  } catch (error) {
    if (!isPassing(error)) throw error;
  } finally {
    exchange.close();
  }
}

/** On a new connection a reply's text begins again, and the caller has some of it. */
function unseenPart(delta: TextDelta, last: TextDelta | null): TextDelta | null {
  const offset = last?.attempt === delta.attempt ? last.offset + last.text.length : 0;
  if (offset <= delta.offset) return delta;
  const text = delta.text.slice(offset - delta.offset);
  return text ? { ...delta, offset, text } : null;
}

/** A stream also ends when its server stops, so the end of the run is known from a 204 and nothing else. */
export async function* followRun(settings: Settings, id: string, options: EventOptions = {}): AsyncGenerator<RunEvent> {
  const path = `${pathOf('runs', id)}/events`;
  const { signal } = options;
  let after = options.after ?? 0;
  let lastDelta: TextDelta | null = null;
  let fruitless = 0;
  try {
    for (;;) {
      const events = await retrying(settings, 'patient', signal, () => connect(settings, path, after, signal));
      if (!events) return;
      fruitless++;
      for await (const arrived of events) {
        if (signal?.aborted) return;
        const event: RunEvent | null = arrived.type === 'text.delta' ? unseenPart(arrived, lastDelta) : arrived;
        if (!event || ('id' in event && event.id <= after)) continue;
        if (event.type === 'text.delta') lastDelta = event;
        else after = event.id;
        fruitless = 0;
        yield event;
      }
      if (fruitless > 0) await pause(backoffMs(settings, fruitless - 1), signal);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}
