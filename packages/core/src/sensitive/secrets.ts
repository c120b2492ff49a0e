// A run's sensitive values, and how they are taken out of whatever repeats them.
import { cutPosition, isRecord, type Json } from '../json.ts';
import { Finder } from './finder.ts';

export const MASKED = '[masked]';

/** A shorter value would match by chance all over the prose, and the gaps would give it away. */
const LEAST_CHARS = 4;

const WORD = /[\p{L}\p{N}]+/gu;

export class Secrets {
  readonly #values: ReadonlySet<string>;
  readonly #finder: Finder;

  constructor(values: ReadonlySet<string>) {
    this.#values = values;
    const long = [...values].filter((value) => value.length >= LEAST_CHARS);
    // Text may hold JSON, such as an answer to an `output` schema.
    const escaped = long.map((value) => JSON.stringify(value).slice(1, -1));
    this.#finder = new Finder([...new Set([...long, ...escaped])]);
  }

  fromText(text: string): string {
    let masked = '';
    let copied = 0;
    for (const [start, end] of this.#finder.spansIn(text, cutPosition(text), LEAST_CHARS)) {
      masked += text.slice(copied, start) + MASKED;
      copied = end;
    }
    return masked + text.slice(copied);
  }

  /** For a name or a note about one call. A short value is no chance there, so as a whole word it goes too. */
  fromNote(text: string): string {
    return this.fromText(text).replace(WORD, (word) =>
      word.length < LEAST_CHARS && this.#values.has(word) ? MASKED : word,
    );
  }

  fromJson(value: Json): Json {
    if (typeof value === 'string') return this.fromText(value);
    if (typeof value === 'number') {
      const digits = String(value);
      return digits.length >= LEAST_CHARS && this.#values.has(digits) ? MASKED : value;
    }
    if (Array.isArray(value)) return value.map((item) => this.fromJson(item));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.fromText(key), this.fromJson(item)]));
  }
}
