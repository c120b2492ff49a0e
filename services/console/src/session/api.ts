// Signing in and out. The page never keeps a key: it holds a cookie that it cannot read, and a token against CSRF.
import type { Identity, SessionView } from '@readback/core';
import { queryOptions } from '@tanstack/react-query';
import { type Client, createClient, ReadbackError } from 'readback/client';
import { createQueries } from '../shell/queries.ts';

const TIMEOUT_MS = 15_000;

async function ask<Answer>(path: string, init: RequestInit = {}): Promise<Answer> {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {
    throw new ReadbackError('connection_failed', 'Readback cannot be reached.');
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  const { status } = response;
  throw new ReadbackError(body?.code ?? 'unexpected_response', body?.detail ?? `The answer was ${status}.`, { status });
}

function nullIfSignedOut(error: unknown): null {
  if (error instanceof ReadbackError && error.code === 'unauthenticated') return null;
  throw error;
}

export const sessionQueries = createQueries();

export const sessionQuery = queryOptions({
  queryKey: ['session'],
  queryFn: () => ask<SessionView>('v1/session').catch(nullIfSignedOut),
});

export const recheckSession = (): Promise<void> => sessionQueries.invalidateQueries(sessionQuery);

async function setSession(session: SessionView | null): Promise<void> {
  // An answer that is still on its way is about the cookie as it was.
  await sessionQueries.cancelQueries(sessionQuery);
  sessionQueries.setQueryData(sessionQuery.queryKey, session);
}

export async function signIn(keys: string[]): Promise<void> {
  const headers = { 'Content-Type': 'application/json' };
  await setSession(await ask('v1/session', { method: 'POST', headers, body: JSON.stringify({ keys }) }));
}

export async function signOut({ csrfToken }: SessionView): Promise<void> {
  await ask('v1/session/end', { method: 'POST', headers: { 'X-CSRF-Token': csrfToken } }).catch(nullIfSignedOut);
  await setSession(null);
}

export function clientFor({ csrfToken }: SessionView, { id }: Identity): Client {
  const proof = { 'X-CSRF-Token': csrfToken, 'X-Readback-Identity': id };
  return createClient({
    baseUrl: '.',
    fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...proof } }),
    // A person is waiting, and pages ask again by themselves.
    maxRetries: 1,
    retryDelayMs: 300,
    maxRetryAfterMs: 0,
    requestTimeoutMs: TIMEOUT_MS,
  });
}
