/** Well inside the time for which proxies keep a silent response open. */
const HEARTBEAT_MS = 15_000;

const listeners = new Set<() => void>();
let timer: NodeJS.Timeout | undefined;

/** All streams beat together, so that their keys are checked in one query. Returns the way to stop. */
export function onHeartbeat(listener: () => void): () => void {
  if (listeners.size === 0) {
    timer = setInterval(() => {
      for (const beat of listeners) beat();
    }, HEARTBEAT_MS);
  }
  listeners.add(listener);
  return () => {
    if (listeners.delete(listener) && listeners.size === 0) clearInterval(timer);
  };
}
