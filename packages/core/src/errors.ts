export type ToolErrorKind = 'denied' | 'rejected' | 'conflict' | 'unavailable';

// A registered symbol still matches when a config loads a second copy of this package.
const KIND: unique symbol = Symbol.for('readback.toolError');

abstract class ToolError extends Error {
  abstract readonly [KIND]: ToolErrorKind;
}

/** The actor may not do this, and nothing happened. The model is not shown the message. */
export class Denied extends ToolError {
  override readonly name = 'Denied';
  readonly [KIND] = 'denied';
}

/** The destination refused for good, and nothing happened. The model is shown the message. */
export class Rejected extends ToolError {
  override readonly name = 'Rejected';
  readonly [KIND] = 'rejected';
}

/** The object changed since it was read, and nothing happened. The model is shown the message. */
export class Conflict extends ToolError {
  override readonly name = 'Conflict';
  readonly [KIND] = 'conflict';
}

/** Nothing was sent, so the call is tried again. The model is not shown the message. */
export class Unavailable extends ToolError {
  override readonly name = 'Unavailable';
  readonly [KIND] = 'unavailable';
}

export function toolErrorKind(thrown: unknown): ToolErrorKind | undefined {
  return (thrown as Partial<ToolError> | null | undefined)?.[KIND];
}

/** A mistake in the config or the surroundings. The message is for the operator, and says what to do. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

export type RefusalCode =
  | 'invalid_request'
  | 'forbidden'
  | 'not_found'
  | 'wrong_state'
  | 'idempotency_key_reused'
  | 'rate_limited'
  | 'unavailable';

/** A caller's request was refused. The message is fit to show to that caller. */
export class RequestRefused extends Error {
  override readonly name = 'RequestRefused';
  readonly code: RefusalCode;
  /** How long to wait before asking again, when that is known. */
  readonly retryAfterMs: number | undefined;

  constructor(code: RefusalCode, message: string, options?: ErrorOptions & { retryAfterMs?: number }) {
    super(message, options);
    this.retryAfterMs = options?.retryAfterMs;
    this.code = code;
  }
}
