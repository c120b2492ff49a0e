// What a tool's callbacks are given besides its input.
import type { z } from 'zod';
import type { CallStatus } from '../calls/call.ts';
import type { Json } from '../json.ts';
import type { Actor } from '../run/state.ts';

export type Awaitable<T> = T | PromiseLike<T>;

/** A value as it reads after being stored as JSON: dates and big integers are text, and absent fields null. */
export type Stored<T> = T extends Date | bigint
  ? string
  : T extends undefined
    ? null
    : T extends readonly (infer Item)[]
      ? Stored<Item>[]
      : T extends object
        ? { [Key in keyof T & string]: Stored<T[Key]> }
        : T;

export interface ToolContext {
  readonly tenant: string;
  /** Who asked, as the authenticated request said. */
  readonly actor: Readonly<Actor>;
  readonly runId: string;
  readonly metadata: Readonly<Record<string, Json>>;
  /** Counts from 1. */
  readonly attempt: number;
  /** Aborts at the tool's timeout, and when this worker no longer owns the call. */
  readonly signal: AbortSignal;
  /** The output of the call that one of this tool's `needs` is bound to. Throws for any other tool. */
  fact<Output extends z.core.$ZodType>(tool: { name: string; output: Output }): Stored<z.output<Output>>;
  fact(tool: string): Json;
}

/** An earlier write to the same resource that has, or may have, taken effect. */
export interface PriorWrite {
  operationId: string;
  runId: string;
  tool: string;
  input: Json;
  status: CallStatus;
  output: Json;
  sentAt: string;
}

export interface WriteContext extends ToolContext {
  /** Across the tenant's runs, newest first. */
  readonly priorWrites: readonly PriorWrite[];
}

export interface PreparedContext<Data = unknown> extends WriteContext {
  /** The `data` that `prepare` returned. */
  readonly prepared: Stored<Data>;
}

export interface OperationContext<Data = unknown> extends PreparedContext<Data> {
  readonly operationId: string;
  /** The same on every attempt. Pass it to the destination. */
  readonly idempotencyKey: string;
}

export interface ReadBackContext<Data = unknown, Response = unknown> extends OperationContext<Data> {
  /** What `execute` returned. Undefined when no reply arrived. */
  readonly response: Stored<Response> | undefined;
}
