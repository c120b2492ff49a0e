// What a check needs to know of a user's sandbox, and the calls that it makes there.
import { randomUUID } from 'node:crypto';
import {
  type Awaitable,
  type Json,
  parseInput,
  type ReadBackContext,
  type ReadyTool,
  SetupError,
  storedText,
  type WriteTool,
} from '@readback/core';
import { bounded } from '@readback/engine';

export interface WriteFixture<Input> {
  /** A write that the sandbox accepts, and would accept twice under two keys. */
  input: Input;
  /** Changes to `input` that `matches` must notice, such as `[{ cents: 1 }]`. They are never sent. */
  wrong: Partial<Input>[];
  /** Counts the writes that the sandbox holds now, by some way other than `readBack`. */
  countEffects(): Awaitable<number>;
  /** The result of each of the tool's `needs` that it reads through `ctx.fact`, by the needed tool's name. */
  facts?: Record<string, unknown>;
  /** `test` by default, as is the actor's id. */
  tenant?: string;
  actor?: { id: string; claims?: Record<string, Json> };
  metadata?: Record<string, Json>;
  /** How long a write may take to be found and to become final. 2,000. */
  settleMs?: number;
}

/** As the ledger would give it back. */
const stored = (value: unknown): Json => JSON.parse(storedText(value));

export async function parsed(tool: ReadyTool, input: unknown, what: string): Promise<unknown> {
  const result = await parseInput(tool, stored(input));
  if ('input' in result) return result.input;
  throw new SetupError(`The fixture's ${what} does not fit the input of ${tool.definition.name}. ${result.problem}`);
}

/** One intended write, with a key of its own. */
export class Attempt {
  readonly #tool: ReadyTool<WriteTool>;
  readonly #fixture: WriteFixture<unknown>;
  readonly #key = randomUUID();
  #sends = 0;
  prepared: Json = null;

  constructor(tool: ReadyTool<WriteTool>, fixture: WriteFixture<unknown>) {
    this.#tool = tool;
    this.#fixture = fixture;
  }

  async prepare(): Promise<void> {
    const ready = await this.#call((tool, input, ctx) => tool.prepare?.(input, ctx));
    this.prepared = stored(ready?.data);
  }

  async execute(): Promise<Json> {
    const attempt = ++this.#sends;
    return stored(await this.#call((tool, input, ctx) => tool.execute(input, { ...ctx, attempt })));
  }

  /** With no `response`, as when the reply was lost. */
  async readBack(response?: Json): Promise<unknown> {
    return (await this.#call((tool, input, ctx) => tool.readBack?.(input, { ...ctx, response }))) ?? null;
  }

  async matches(found: unknown, response?: Json, other?: unknown): Promise<unknown> {
    return this.#call((tool, input, ctx) => tool.matches?.(other ?? input, found, { ...ctx, response }));
  }

  async #call<Value>(
    callback: (tool: WriteTool, input: unknown, ctx: ReadBackContext) => Awaitable<Value>,
  ): Promise<Value> {
    const { definition, timeoutMs } = this.#tool;
    const input = await parsed(this.#tool, this.#fixture.input, 'input');
    return bounded(timeoutMs, ({ signal }) => callback(definition, input, this.#context(signal))).result;
  }

  #context(signal: AbortSignal): ReadBackContext {
    const { tenant = 'test', actor = { id: 'test' }, metadata = {}, facts = {} } = this.#fixture;
    function fact(tool: string | { name: string }): Json {
      const name = typeof tool === 'string' ? tool : tool.name;
      if (Object.hasOwn(facts, name)) return stored(facts[name]);
      throw new SetupError(`The tool reads ctx.fact(${name}), so give the fixture facts: { ${name}: … }.`);
    }
    return {
      ...{ tenant, metadata, signal, actor: { claims: {}, ...actor }, fact: fact as ReadBackContext['fact'] },
      ...{ runId: this.#key, operationId: this.#key, idempotencyKey: this.#key },
      ...{ attempt: Math.max(1, this.#sends), priorWrites: [], prepared: this.prepared, response: undefined },
    };
  }
}
