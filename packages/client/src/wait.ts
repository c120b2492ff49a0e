import type { OPEN_RUN_STATUSES, RunView } from '@readback/core';
import { ReadbackError } from './errors.ts';
import { ask, type CallOptions, pathOf, tryOnce, withWait } from './requests.ts';
import { backoffMs, isPassing, pauseAfter } from './retry.ts';
import { checkAmount, type Settings } from './settings.ts';
import { pause, Scope } from './time.ts';

export interface WaitOptions extends CallOptions {
  /** After this the call rejects with `wait_timeout`. By default it lasts as long as the run does. */
  timeoutMs?: number;
}

/** Shorter than the time for which proxies keep a silent response open. */
const POLL_MS = 25_000;

const AT_WORK: Record<Exclude<(typeof OPEN_RUN_STATUSES)[number], 'awaiting_approval'>, true> = {
  queued: true,
  running: true,
  reconciling: true,
};

/** After a failure the run is asked for with no wait, which tells an outage from a proxy that cuts long requests. */
async function poll(settings: Settings, path: string, signal: AbortSignal): Promise<RunView> {
  try {
    return (await tryOnce<RunView>(settings, { method: 'GET', path: withWait(path, POLL_MS), waitMs: POLL_MS, signal }))
      .body;
  } catch (error) {
    if (!isPassing(error)) throw error;
    await pauseAfter(settings, error, 0, signal);
    return (await ask<RunView>(settings, { method: 'GET', path, signal }, 'patient')).body;
  }
}

export async function waitForRun(settings: Settings, id: string, options: WaitOptions = {}): Promise<RunView> {
  const path = pathOf('runs', id);
  const timeoutMs = checkAmount('timeoutMs', options.timeoutMs ?? Infinity);
  const timeout = (): Error => new ReadbackError('wait_timeout', `The run was not seen to end within ${timeoutMs} ms.`);
  const scope = new Scope(options.signal);
  try {
    return await scope.within(timeoutMs, timeout, async () => {
      for (;;) {
        const run = await poll(settings, path, scope.signal);
        if (!(run.status in AT_WORK)) return run;
        // A server that is stopping answers at once.
        await pause(backoffMs(settings, 0), scope.signal);
      }
    });
  } finally {
    scope.close();
  }
}
