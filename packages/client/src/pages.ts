import { type CallOptions, get, withQuery } from './requests.ts';
import type { Settings } from './settings.ts';

export interface Page<Item> {
  data: Item[];
  nextCursor: string | null;
}

export interface PageFilter {
  /** The size of a page: 50, and at most 200. */
  limit?: number;
  cursor?: string | null;
  /** For a key that spans tenants. */
  tenant?: string;
}

/** ISO times. */
export interface TimeFilter {
  since?: string;
  until?: string;
}

/** `await` it for one page, or `for await` it for the items of that page and every later one. */
export type Listing<Item> = Promise<Page<Item>> & AsyncIterable<Item>;

export function list<Item>(
  settings: Settings,
  path: string,
  filter: PageFilter = {},
  options?: CallOptions,
): Listing<Item> {
  const pageAt = (cursor: PageFilter['cursor']): Promise<Page<Item>> =>
    get(settings, withQuery(path, { ...filter, cursor }), options);
  const opening = pageAt(filter.cursor);
  return Object.assign(opening, {
    async *[Symbol.asyncIterator]() {
      for (let page = await opening; ; page = await pageAt(page.nextCursor)) {
        yield* page.data;
        if (!page.nextCursor) return;
      }
    },
  });
}
