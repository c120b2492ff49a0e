import type { APIError } from '@anthropic-ai/sdk';
import { type LastingFailure, type PassingFailure, parseRetryAfterMs } from '@readback/core';

export type Failure =
  | { kind: 'passing'; reason: PassingFailure; retryAfterMs: number | null }
  | { kind: 'lasting'; reason: LastingFailure; detail: string };

export const BROKEN_STREAM: Failure = { kind: 'passing', reason: 'broken_stream', retryAfterMs: null };

/** Errors are read by shape, because a ready client may throw the classes of another copy of the SDK. */
type Thrown = Partial<APIError<number | undefined, Headers | undefined>> & { statusCode?: number | null };

const MAX_DETAIL_LENGTH = 500;

/** An error inside a stream has a type but no status. */
const STATUS_OF_TYPE = new Map([
  ['invalid_request_error', 400],
  ['authentication_error', 401],
  ['billing_error', 402],
  ['permission_error', 403],
  ['not_found_error', 404],
  ['request_too_large', 413],
  ['rate_limit_error', 429],
  ['overloaded_error', 529],
]);

const LASTING_OF_STATUS = new Map<number, LastingFailure>([
  [401, 'bad_credentials'],
  [402, 'spend_limit'],
  [403, 'bad_credentials'],
  [404, 'unknown_model'],
  [413, 'prompt_too_long'],
]);

export function requestIdOf(thrown: unknown): string | null {
  return (thrown as Thrown | undefined)?.requestID ?? null;
}

/** `streaming` says that the API had accepted the request and begun its reply. */
export function classifyError(thrown: unknown, streaming: boolean): Failure {
  const error: Thrown = Object(thrown);
  const message = String(error.apiMessage ?? error.message);
  if (streaming) {
    if (error.error === undefined) return BROKEN_STREAM;
    // The headers are those of the 200, and say nothing about this error.
    return classifyStatus(STATUS_OF_TYPE.get(error.type ?? '') ?? 500, message, error.errorCode);
  }
  if (typeof error.status === 'number') {
    const headers = typeof error.headers?.get === 'function' ? error.headers : undefined;
    return classifyStatus(error.status, message, error.errorCode, headers);
  }
  const tokenRefused = error.name === 'WorkloadIdentityError' && [400, 401, 403].includes(error.statusCode ?? 0);
  if (tokenRefused || error.name === 'CredentialsError') return lasting('bad_credentials', message);
  // The SDK wraps the network's TypeErrors, so a bare one means that the request could not be built.
  if (thrown instanceof TypeError) return lasting('bad_request', message);
  return { kind: 'passing', reason: 'unreachable', retryAfterMs: null };
}

function classifyStatus(status: number, message: string, code?: string | null, headers?: Headers): Failure {
  const ownLimit = status === 400 && message.startsWith('You have reached your specified');
  if (ownLimit || code?.endsWith('spend_limit_reached')) return lasting('spend_limit', message);

  const advice = headers?.get('x-should-retry');
  const transient = status === 408 || status === 409 || status === 429 || status >= 500;
  if (advice === 'true' || transient) {
    const reason = status === 429 ? 'rate_limited' : status === 529 ? 'overloaded' : 'server_error';
    // It keeps its name, since `bad_request` would blame the history and bar any follow-up.
    if (advice === 'false') return lasting(reason, message);
    return { kind: 'passing', reason, retryAfterMs: headers ? retryAfterMs(headers) : null };
  }
  if (status === 400 && /prompt is too long/i.test(message)) return lasting('prompt_too_long', message);
  // These come from a proxy on the way, and say nothing against the history.
  if (status < 400 || status === 407) return lasting('unreachable', message);
  return lasting(LASTING_OF_STATUS.get(status) ?? 'bad_request', message);
}

function retryAfterMs(headers: Headers): number | null {
  const ms = Number(headers.get('retry-after-ms') || undefined);
  if (ms >= 0 && ms <= Number.MAX_SAFE_INTEGER) return Math.ceil(ms);
  return parseRetryAfterMs(headers.get('retry-after'), Date.now());
}

/** The detail gets stored, and Postgres takes neither a NUL nor half of a surrogate pair. */
function lasting(reason: LastingFailure, message: string): Failure {
  const detail = message.slice(0, MAX_DETAIL_LENGTH).toWellFormed().replaceAll('\0', '\uFFFD');
  return { kind: 'lasting', reason, detail };
}
