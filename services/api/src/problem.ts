// Errors as RFC 9457 problem documents.
import { STATUS_CODES } from 'node:http';
import type { RefusalCode, RequestRefused } from '@readback/core';

export type ProblemCode = RefusalCode | 'unauthenticated' | 'method_not_allowed' | 'body_too_large' | 'internal_error';

export const PROBLEM_STATUSES: Record<ProblemCode, number> = {
  invalid_request: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  wrong_state: 409,
  body_too_large: 413,
  idempotency_key_reused: 422,
  rate_limited: 429,
  internal_error: 500,
  unavailable: 503,
};

const RETRY_AFTER_SECONDS = '2';

interface Extras {
  headers?: Record<string, string>;
  members?: Record<string, unknown>;
}

export function problem(code: ProblemCode, detail: string, { headers, members }: Extras = {}): Response {
  const status = PROBLEM_STATUSES[code];
  const retry = code === 'unavailable' && { 'Retry-After': RETRY_AFTER_SECONDS };
  return Response.json(
    { type: 'about:blank', title: STATUS_CODES[status], status, detail, code, ...members },
    { status, headers: { 'Content-Type': 'application/problem+json', ...retry, ...headers } },
  );
}

export function challenge(detail: string, error?: 'invalid_token'): Response {
  const header = `Bearer realm="readback"${error ? `, error="${error}"` : ''}`;
  return problem('unauthenticated', detail, { headers: { 'WWW-Authenticate': header } });
}

export function refusal({ code, message, retryAfterMs }: RequestRefused): Response {
  if (retryAfterMs === undefined) return problem(code, message);
  return problem(code, message, { headers: { 'Retry-After': String(Math.ceil(retryAfterMs / 1_000)) } });
}
