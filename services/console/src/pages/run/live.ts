// A run as it happens. Events say when to read it again, so the page never works out a status for itself.
import { focusManager, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Client, RunEvent, RunView, TurnView } from 'readback/client';
import { useSignedIn } from '../../session/context.ts';
import { isOpen } from '../../ui/status.tsx';

export interface LoadedRun {
  run: RunView;
  turns: TurnView[];
}

/** The reply that the model is writing. */
export interface Draft {
  attempt: number;
  text: string;
}

const LEAST_GAP_MS = 150;

function nextDraft(draft: Draft | null, event: RunEvent): Draft | null {
  if (event.type === 'reply.discarded') return null;
  if (event.type !== 'text.delta') return draft;
  const { attempt, offset, text } = event;
  return { attempt, text: (draft?.attempt === attempt ? draft.text.slice(0, offset) : '') + text };
}

/** One call at a time, and always one more after the latest request. */
function coalesce(work: () => Promise<unknown>): () => void {
  let isWanted = false;
  let isBusy = false;
  return async () => {
    isWanted = true;
    if (isBusy) return;
    for (isBusy = true; isWanted; await new Promise((resolve) => setTimeout(resolve, LEAST_GAP_MS))) {
      isWanted = false;
      await work();
    }
    isBusy = false;
  };
}

async function load(client: Client, id: string, signal: AbortSignal): Promise<LoadedRun> {
  const [run, turns] = await Promise.all([client.runs.get(id, { signal }), client.runs.turns(id, { signal })]);
  return { run, turns };
}

export function useLiveRun(id: string): { query: UseQueryResult<LoadedRun>; draft: Draft | null } {
  const { client } = useSignedIn();
  const queries = useQueryClient();
  const query = useQuery({ queryKey: ['run', id], queryFn: ({ signal }) => load(client, id, signal) });
  const [draft, setDraft] = useState<Draft | null>(null);
  // A browser has six connections to a server, which tabs in the background must not use up.
  const isVisible = useSyncExternalStore(focusManager.subscribe, () => focusManager.isFocused());
  const follows = isVisible && query.isSuccess && isOpen(query.data.run);

  useEffect(() => {
    if (!follows) return;
    const leaving = new AbortController();
    const refresh = coalesce(() => queries.invalidateQueries({ queryKey: ['run', id] }));
    async function follow(): Promise<void> {
      for await (const event of client.runs.events(id, { signal: leaving.signal })) {
        setDraft((before) => nextDraft(before, event));
        if (event.type !== 'text.delta' || event.offset === 0) refresh();
      }
    }
    // The query meets the same fault and shows it, and its recovery opens the stream again.
    follow().catch(refresh);
    return () => leaving.abort();
  }, [follows, id, client, queries]);

  return { query, draft };
}
