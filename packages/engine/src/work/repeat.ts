import type { Logger } from '@readback/core';
import { bounded } from './bounded.ts';
import type { Service } from './worker.ts';

const STOP_MS = 500;

export interface Loop extends Service {
  /** Ends the present pause, or leaves out the next. */
  hurry(): void;
}

/** Runs `pass` on a process timer. It returns how long to pause; after a failure the pause is `retryMs`. */
export function repeat(log: Logger, duty: string, retryMs: number, pass: () => Promise<number>): Loop {
  let stopped = false;
  let hurried = false;
  let wake: (() => void) | undefined;

  async function loop(): Promise<void> {
    let failing = false;
    while (!stopped) {
      let pauseMs = retryMs;
      hurried = false;
      try {
        pauseMs = await pass();
        failing = false;
      } catch (err) {
        if (!failing && !stopped) log.warn({ err, duty }, 'a duty is failing');
        failing = true;
      }
      if (pauseMs > 0 && !stopped && (failing || !hurried)) await pause(pauseMs);
    }
  }

  function pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      wake = () => resolve(clearTimeout(timer));
    });
  }

  const looping = loop();
  return {
    hurry() {
      hurried = true;
      wake?.();
    },
    async stop() {
      stopped = true;
      wake?.();
      await bounded(STOP_MS, () => looping).result.catch(() => {});
    },
  };
}
