// What a check needs to know of a user's sandbox, and the calls that it makes there.
import { randomUUID } from 'node:crypto';
import {
  type Awaitable,
  type Json,
  type Named,
  nameOf,
  needsOf,
  parseInput,
  type ReadBackContext,
  type ReadyTool,
  recordFound,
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

interface Identity {
  runId: string;
  key: string;
  /** As the model would send it. */
  input: unknown;
}

/** One intended write. */
export class Attempt {
  readonly #tool: ReadyTool<WriteTool>;
  readonly #fixture: WriteFixture<unknown>;
  readonly #identity: Identity;
  #sends = 0;
  #prepared: Json = null;

  constructor(tool: ReadyTool<WriteTool>, fixture: WriteFixture<unknown>, identity?: Identity) {
    this.#tool = tool;
    this.#fixture = fixture;
    this.#identity = identity ?? { runId: randomUUID(), key: randomUUID(), input: fixture.input };
  }

  async prepare(): Promise<void> {
    const ready = await this.#call((tool, input, ctx) => tool.prepare?.(input, ctx));
    this.#prepared = stored(ready?.data);
  }

  /** In the same run, and never to be sent. The fixture's facts may not suit it, which `prepare` may rightly refuse. */
  async variant(change: Partial<Identity>): Promise<Attempt> {
    const other = new Attempt(this.#tool, this.#fixture, { ...this.#identity, ...change });
    other.#prepared = this.#prepared;
    await other.prepare().catch(() => {});
    return other;
  }

  async execute(): Promise<Json> {
    const attempt = ++this.#sends;
    return stored(await this.#call((tool, input, ctx) => tool.execute(input, { ...ctx, attempt })));
  }

  /** With no `response`, as when the reply was lost. */
  async readBack(response?: Json): Promise<unknown> {
    return recordFound(await this.#call((tool, input, ctx) => tool.readBack?.(input, { ...ctx, response })));
  }

  async matches(found: unknown, response?: Json): Promise<unknown> {
    return this.#call((tool, input, ctx) => tool.matches?.(input, found, { ...ctx, response }));
  }

  async #call<Value>(
    callback: (tool: WriteTool, input: unknown, ctx: ReadBackContext) => Awaitable<Value>,
  ): Promise<Value> {
    const { definition, timeoutMs } = this.#tool;
    const input = await parsed(this.#tool, this.#identity.input, 'input');
    return bounded(timeoutMs, ({ signal }) => callback(definition, input, this.#context(signal))).result;
  }

  #context(signal: AbortSignal): ReadBackContext {
    const { tenant = 'test', actor = { id: 'test' }, metadata = {}, facts = {} } = this.#fixture;
    const { runId, key } = this.#identity;
    const needs = needsOf(this.#tool.definition).map((need) => need.tool);
    function fact(tool: Named): Json {
      const name = nameOf(tool);
      if (!needs.includes(name)) throw new SetupError(`The tool reads ctx.fact(${name}), so add that to its needs.`);
      if (Object.hasOwn(facts, name)) return stored(facts[name]);
      throw new SetupError(`The tool reads ctx.fact(${name}), so give the fixture facts: { ${name}: … }.`);
    }
    return {
      ...{ tenant, metadata, signal, actor: { claims: {}, ...actor }, fact: fact as ReadBackContext['fact'] },
      ...{ runId, operationId: key, idempotencyKey: key },
      ...{ attempt: Math.max(1, this.#sends), priorWrites: [], prepared: this.#prepared, response: undefined },
    };
  }
}
