// How pages ask for data, and whether Readback has been answering them.
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { ReadbackError } from 'readback/client';

const POLL_MS = 3_000;

export const hasCode = (error: unknown, code: ReadbackError['code']): boolean =>
  error instanceof ReadbackError && error.code === code;

const isPassing = (status: number): boolean => status >= 500 || status === 408 || status === 429;

/** No answer came, or one that says nothing about what was asked. */
export const isOutage = (error: unknown): boolean =>
  hasCode(error, 'connection_failed') || (error instanceof ReadbackError && isPassing(error.status ?? 0));

const isFinal = (error: unknown): boolean => hasCode(error, 'not_found') || hasCode(error, 'invalid_request');

export function createQueries(onSignedOut?: () => void): QueryClient {
  function onError(error: unknown): void {
    if (hasCode(error, 'unauthenticated')) onSignedOut?.();
  }
  return new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      queries: {
        networkMode: 'always',
        retry: false,
        refetchInterval: ({ state }) => !isFinal(state.error) && POLL_MS,
      },
      // The default would hold back a decision made offline, and send it at some later time.
      mutations: { networkMode: 'always' },
    },
  });
}
