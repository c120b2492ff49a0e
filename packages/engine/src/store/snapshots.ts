import type { AgentSnapshot, StoredSnapshot } from '@readback/core';
import { type Ledger, loadSnapshot, saveSnapshot } from '@readback/ledger';
import { LRUCache } from 'lru-cache';
import type { RunCache } from './run-cache.ts';

/** Snapshots are named by their content, so one that was read is never out of date. */
export class Snapshots {
  readonly #ledger: Ledger;
  readonly #runs: RunCache;
  readonly #loaded = new LRUCache<string, Promise<AgentSnapshot>>({ max: 1_000 });
  readonly #saved = new LRUCache<string, Promise<void>>({ max: 1_000 });

  constructor(ledger: Ledger, runs: RunCache) {
    this.#ledger = ledger;
    this.#runs = runs;
  }

  load(id: string): Promise<AgentSnapshot> {
    return once(this.#loaded, id, () => loadSnapshot(this.#ledger, id));
  }

  save(snapshot: StoredSnapshot): Promise<void> {
    return once(this.#saved, this.#runs.incarnation + snapshot.id, () => saveSnapshot(this.#ledger, snapshot));
  }
}

function once<Value>(cache: LRUCache<string, Promise<Value>>, key: string, make: () => Promise<Value>): Promise<Value> {
  let promise = cache.get(key);
  if (!promise) {
    promise = make();
    cache.set(key, promise);
    promise.catch(() => cache.delete(key));
  }
  return promise;
}
