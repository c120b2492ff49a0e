import { type Query, useQueryClient } from '@tanstack/react-query';
import { CloudOff } from 'lucide-react';
import { type ReactNode, useCallback, useSyncExternalStore } from 'react';
import { sessionQueries } from '../session/api.ts';
import { clockTime } from '../ui/format.ts';
import { isOutage } from './queries.ts';

const isStale = (query: Query): boolean =>
  query.isActive() && query.state.data !== undefined && isOutage(query.state.error);

/** Says so when what the page shows could not be brought up to date. */
export function ConnectionBanner(): ReactNode {
  const queries = useQueryClient();
  const subscribe = useCallback(
    (notify: () => void) => {
      // A query is also made while its page renders, when no other part may be updated.
      const stops = [queries, sessionQueries].map((each) =>
        each.getQueryCache().subscribe(() => queueMicrotask(notify)),
      );
      return () => stops.map((stop) => stop());
    },
    [queries],
  );
  const asOf = useSyncExternalStore(subscribe, () => {
    const stale = [queries, sessionQueries].flatMap((each) => each.getQueryCache().findAll({ predicate: isStale }));
    return Math.min(...stale.map(({ state }) => state.dataUpdatedAt));
  });
  if (asOf === Infinity) return null;
  return (
    <div className="banner" role="alert">
      <CloudOff />
      <span>
        <strong>Disconnected.</strong> This is how things stood at {clockTime(asOf)}. Trying again.
      </span>
    </div>
  );
}
