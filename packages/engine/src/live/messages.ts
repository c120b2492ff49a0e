// What processes tell each other about watched runs. None of it is needed for a stored event to arrive.
import { MAX_MESSAGE_BYTES, type Queues } from '@readback/queues';
import { z } from 'zod';

const count = z.int().nonnegative();

export interface Topic<Item> {
  name: string;
  items: z.ZodType<Item[]>;
}

const topic = <Item>(name: string, item: z.ZodType<Item>): Topic<Item> => ({ name, items: z.array(item) });

/** A process has readers of this run, and this much of the reply under way. */
const interest = z.object({ runId: z.string(), attempt: count, offset: count });
/** `sensitive` is the word of the worker that asks the model, whose config may know more than a reader's. */
const piece = interest.extend({ text: z.string(), sensitive: z.boolean().optional() });
const news = z.union([piece, z.object({ runId: z.string(), version: count })]);

export type Interest = z.output<typeof interest>;
export type News = z.output<typeof news>;

export const INTEREST = topic('interest', interest);
export const NEWS = topic('news', news);

/** Interest is renewed this often, which also replaces any text that was lost. */
export const RENEW_MS = 2_000;
/** JSON takes up to six bytes for a character, so this many fit in a message. */
export const MAX_PIECE_CHARS = 1_200;
const GATHER_MS = 25;

export function hear<Item>(
  queues: Queues,
  { name, items }: Topic<Item>,
  take: (item: Item) => void,
  ready?: () => void,
): void {
  function read(text: string): Item[] {
    try {
      return items.parse(JSON.parse(text));
    } catch {
      // Another release may send what this one cannot read.
      return [];
    }
  }
  queues.subscribe(name, { message: (text) => read(text).forEach(take), ready });
}

function pack(items: unknown[]): string[] {
  const messages: string[][] = [];
  let room = 0;
  for (const item of items) {
    const json = JSON.stringify(item);
    const bytes = Buffer.byteLength(json) + 1;
    if (bytes > room) {
      messages.push([]);
      room = MAX_MESSAGE_BYTES - 1;
    }
    messages.at(-1)?.push(json);
    room -= bytes;
  }
  return messages.map((parts) => `[${parts.join(',')}]`);
}

/**
 * Gathers the runs that there is something to say about, and words it at the moment of sending.
 * One batch is under way at a time, so messages keep their order and a slow backend builds no backlog.
 */
export class Outbox<Item> {
  readonly #publish: (runIds: string[]) => Promise<void>;
  readonly #due = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #sending: Promise<void> | undefined;
  #closed = false;

  constructor(
    queues: Queues,
    { name }: Topic<Item>,
    say: (runId: string) => Item[],
    sent?: (runIds: string[]) => void,
  ) {
    this.#publish = async (runIds) => {
      const messages = pack(runIds.flatMap(say));
      if (messages.length > 0) await queues.publish(name, messages);
      sent?.(runIds);
    };
  }

  add(runId: string): void {
    if (this.#closed) return;
    this.#due.add(runId);
    this.#timer ??= setTimeout(() => {
      this.#sending = this.#send();
    }, GATHER_MS);
  }

  /** What has gathered is still sent, such as the last commit of a command that is about to exit. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#sending;
    await this.#send();
  }

  async #send(): Promise<void> {
    const runIds = [...this.#due];
    this.#due.clear();
    await this.#publish(runIds);
    this.#timer = undefined;
    for (const runId of this.#due) this.add(runId);
  }
}
