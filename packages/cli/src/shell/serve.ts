// The life of a process that runs workers: from its start to a signal, a stray error or the end of its work.
import { constants } from 'node:os';
import { type Config, type Logger, settingsSchema } from '@readback/core';
import { bounded } from '@readback/engine';
import { type Readback, type StartOptions, start } from '../runtime/start.ts';

/** What handing over and closing connections may add to the grace period. */
const CLOSING_MS = 5_000;

/** `stopping` aborts on SIGTERM, SIGINT or a stray error. Readback is stopped once `work` has ended. */
export async function serve(
  config: Config,
  options: StartOptions & { logger: Logger },
  work: (readback: Readback, stopping: AbortSignal) => Promise<void>,
): Promise<void> {
  const { logger } = options;
  const stopping = watchForStop(logger);
  const readback = await start(config, options);
  try {
    if (!stopping.aborted) await work(readback, stopping);
  } finally {
    await bounded(
      Math.min(settingsSchema.parse(config).shutdownGraceMs + CLOSING_MS, 2 ** 31 - 1),
      readback.stop,
    ).result.catch((err) => logger.warn({ err }, 'stopped before every connection was closed'));
  }
}

export function aborted(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => (signal.aborted ? resolve(undefined) : signal.addEventListener('abort', resolve)));
}

function watchForStop(logger: Logger): AbortSignal {
  const controller = new AbortController();
  let signalled = false;
  for (const signal of ['SIGTERM', 'SIGINT'] as const) {
    process.on(signal, () => {
      if (signalled) process.exit(128 + constants.signals[signal]);
      signalled = true;
      logger.info({ signal }, 'stopping');
      controller.abort();
    });
  }
  // Node's own report would print the error whole, and with it any payload that it holds.
  for (const reason of ['uncaughtException', 'unhandledRejection'] as const) {
    process.on(reason, (err: unknown) => {
      logger.error({ err, reason }, 'stopping after an error that nothing caught');
      process.exitCode = 1;
      controller.abort();
    });
  }
  return controller.signal;
}
