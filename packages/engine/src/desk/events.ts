import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Caller,
  eventsAfter,
  hasEnded,
  invalidRequest,
  type MarkedEvent,
  type Mask,
  mayStreamSensitive,
  nextDelta,
  parseRequest,
  type RunEvent,
  type StoredEvent,
} from '@readback/core';
import { isUnreachable, type StoredRun } from '@readback/ledger';
import { z } from 'zod';
import type { Engine } from '../engine.ts';
import type { Feed } from '../live/feed.ts';
import type { RunCache } from '../store/run-cache.ts';
import { findRun } from './access.ts';
import { maskFor } from './mask.ts';

export interface EventOptions {
  /** The id of the last stored event that the caller has. By default it has none. */
  after?: number;
  signal?: AbortSignal;
}

/** It holds nothing until it is read. */
export interface EventStream extends AsyncIterable<RunEvent> {
  /** The id of the run's latest stored event when this was opened. */
  latestId: number;
  /** The run has ended, and has no event that the caller lacks. */
  spent: boolean;
}

const RETRY_MS = 250;

const cursorSchema = z.object({ after: z.int().nonnegative().default(0) });

export async function openEvents(
  engine: Engine,
  caller: Caller,
  id: string,
  options: EventOptions = {},
): Promise<EventStream> {
  const { after } = parseRequest(cursorSchema, { after: options.after });
  const run = await findRun(engine, caller, id);
  const latestId = run.run.eventCount;
  if (after > latestId) throw invalidRequest(`This run has no event ${after}: its latest is ${latestId}.`);
  return {
    latestId,
    spent: after === latestId && hasEnded(run.run),
    [Symbol.asyncIterator]: () => follow(engine, caller, run, after, options.signal),
  };
}

/** Each event is made when it is asked for, so nothing piles up behind a slow reader. */
async function* follow(
  engine: Engine,
  caller: Caller,
  start: StoredRun,
  after: number,
  signal?: AbortSignal,
): AsyncGenerator<RunEvent> {
  const { audience, runs, catalogue } = engine;
  const stopped = (): boolean => audience.closed || signal?.aborted === true;
  if (stopped()) return;
  let wake = (): void => {};
  const { feed, leave } = audience.join(start, () => wake());
  // A reader that has stopped asking never reaches `finally`.
  function stop(): void {
    signal?.removeEventListener('abort', stop);
    leave();
    wake();
  }
  signal?.addEventListener('abort', stop);

  // A replay has many replies, and one mask serves them all. The newest state knows the most values.
  let latest: { run: StoredRun; mask: Mask } | undefined;
  function masked(text: string): string {
    if (latest?.run !== feed.run) latest = { run: feed.run, mask: maskFor(engine, caller, feed.run) };
    return latest.mask.text(text);
  }

  let cursor = after;
  let seen = { attempt: 0, offset: 0 };
  try {
    while (!stopped()) {
      const { run, reply } = feed;
      if (cursor < run.run.eventCount) {
        for (const marked of eventsAfter(run, cursor)) {
          const event = await withText(runs, feed, marked);
          if (!event || stopped()) break;
          cursor = event.id;
          yield event.type === 'reply.stored' ? { ...event, text: masked(event.text) } : event;
        }
        continue;
      }
      if (hasEnded(run.run)) return;

      const isWithheld = caller.key && (feed.sensitive || mayStreamSensitive(run, catalogue));
      const delta = isWithheld ? null : nextDelta(run, reply, seen);
      if (delta) {
        seen = { attempt: delta.attempt, offset: delta.offset + delta.text.length };
        yield delta;
      } else {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
  } finally {
    stop();
  }
}

async function textOf(runs: RunCache, feed: Feed, message: number): Promise<string> {
  const isErased = (): boolean => feed.run.run.erasedAt !== undefined;
  if (isErased()) return '';
  return feed.textOf(message).catch(async (error) => {
    // Nobody polls an ended run, so a slow reader learns of an erasure by the missing message.
    feed.see(await runs.load(feed.run.origin.id));
    return isErased() ? '' : Promise.reject(error);
  });
}

/** Null, after a pause, while the database cannot be reached. */
async function withText(runs: RunCache, feed: Feed, marked: MarkedEvent): Promise<StoredEvent | null> {
  if (marked.type !== 'reply.stored') return marked;
  const { message, ...event } = marked;
  try {
    return { ...event, text: await textOf(runs, feed, message) };
  } catch (error) {
    if (!isUnreachable(error)) throw error;
    return sleep(RETRY_MS, null);
  }
}
