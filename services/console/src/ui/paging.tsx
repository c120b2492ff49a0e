// A list's filters and its place are in the address, so that it can be shared and gone back to.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router';

export const PAGE_SIZE = 25;

type Filters = Partial<Record<string, string>>;

/** A change of filter returns to the newest page. */
export function useFilters(): [Filters, (change: Filters) => void] {
  const [params, setParams] = useSearchParams();
  const given = (filters: Filters): Record<string, string> =>
    Object.fromEntries(Object.entries(filters).filter((entry): entry is [string, string] => Boolean(entry[1])));
  const filters = given(Object.fromEntries(params));
  return [filters, (change) => setParams(given({ ...filters, cursor: undefined, ...change }))];
}

/** Cursors lead one way, so the way back is kept in the browser's history. */
export function Pager({ nextCursor }: { nextCursor: string | null }): ReactNode {
  const [{ cursor, ...filters }] = useFilters();
  const passed: string[] = useLocation().state?.passed ?? [];
  if (!cursor && !nextCursor) return null;
  const at = (cursor?: string): { search: string } => ({
    search: String(new URLSearchParams({ ...(filters as object), ...(cursor && { cursor }) })),
  });
  return (
    <nav className="pager" aria-label="Pages">
      {cursor && (
        <Link className="button" to={at(passed.at(-1))} state={{ passed: passed.slice(0, -1) }}>
          <ChevronLeft /> {passed.length > 0 ? 'Newer' : 'Newest'}
        </Link>
      )}
      {nextCursor && (
        <Link className="button older" to={at(nextCursor)} state={{ passed: [...passed, cursor ?? ''] }}>
          Older <ChevronRight />
        </Link>
      )}
    </nav>
  );
}
