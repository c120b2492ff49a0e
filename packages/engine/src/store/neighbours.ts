import type { Neighbour, Neighbours, Origin } from '@readback/core';
import { findNeighbours, type Ledger, loadCallTexts, type NeighbourKeys, type NeighbourRow } from '@readback/ledger';
import { LRUCache } from 'lru-cache';
import { batched } from './batched.ts';

const MAX_CHARS = 32_000_000;

/** An earlier write's call is read once for each status that it has, however many writes follow it. */
export function neighbourFinder(ledger: Ledger): (keys: NeighbourKeys) => Promise<Neighbours> {
  const find = batched((keys: readonly NeighbourKeys[]) => findNeighbours(ledger, keys));
  const load = batched((rows: readonly NeighbourRow[]) => loadCallTexts(ledger, rows));
  const texts = new LRUCache<string, string>({ maxSize: MAX_CHARS, sizeCalculation: (text) => text.length });

  async function withCall(row: NeighbourRow): Promise<Neighbour> {
    const { runId, seq, status, changedAt } = row;
    const key = `${runId} ${row.call} ${status} ${changedAt}`;
    const text = texts.get(key) ?? (await load(row));
    texts.set(key, text);
    return { runId, seq, status, changedAt, call: () => JSON.parse(text) };
  }

  return async (keys) => {
    const rows = await find(keys);
    const keyed = rows.find(({ origin }) => origin !== null);
    return {
      onResource: await Promise.all(rows.filter((row) => row !== keyed).map(withCall)),
      withBusinessKey: keyed?.origin
        ? { ...(await withCall(keyed)), actorId: (JSON.parse(keyed.origin) as Origin).actor.id }
        : null,
    };
  };
}
