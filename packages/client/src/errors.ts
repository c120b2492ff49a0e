import type { RefusalCode } from '@readback/core';

/** The `code` of one of the API's problem documents. */
export type ProblemCode = RefusalCode | 'unauthenticated' | 'method_not_allowed' | 'body_too_large' | 'internal_error';

export type ErrorCode =
  | ProblemCode
  /** No whole answer came. */
  | 'connection_failed'
  /** The answer was not Readback's: a proxy's page, say, or a redirect. */
  | 'unexpected_response'
  /** The `timeoutMs` of `runs.wait` ran out. The run goes on. */
  | 'wait_timeout';

interface Details {
  status?: number;
  retryAfterMs?: number;
  mayBeStored?: boolean;
}

/** It has no `cause`, since what `fetch` throws can quote the request, key and all. */
export class ReadbackError extends Error {
  override readonly name = 'ReadbackError';
  readonly code: ErrorCode;
  readonly detail: string;
  /** The HTTP status. Null when there was no answer. */
  readonly status: number | null;
  readonly retryAfterMs: number | null;
  /** The change that was asked for may have been made all the same, by this try or an earlier one. */
  mayBeStored: boolean;
  /** From `runs.submit`. Submitting again with this key cannot start a second run. */
  idempotencyKey: string | null = null;

  constructor(code: ErrorCode, detail: string, { status, retryAfterMs, mayBeStored }: Details = {}) {
    super(detail);
    this.code = code;
    this.detail = detail;
    this.status = status ?? null;
    this.retryAfterMs = retryAfterMs ?? null;
    this.mayBeStored = mayBeStored ?? false;
  }
}
