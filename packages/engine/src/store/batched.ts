import DataLoader from 'dataloader';

/** Calls made in one turn of the event loop share one query. `load` answers in the order asked. */
export function batched<Key, Value>(
  load: (keys: readonly Key[]) => Promise<Value[]>,
  maxBatchSize = 256,
): (key: Key) => Promise<Value> {
  const loader = new DataLoader(load, { cache: false, maxBatchSize, batchScheduleFn: setImmediate });
  return (key) => loader.load(key);
}
