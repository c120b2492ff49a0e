// The life of a process that runs workers: from its start to a signal, a stray error or the end of its work.
import { once } from 'node:events';
import { constants } from 'node:os';
import { type Config, type Logger, settingsSchema } from '@readback/core';
import { actOnCommandLine, bounded } from '@readback/engine';
import { type Readback, type StartOptions, start } from '../runtime/start.ts';
import { onStopSignals } from './signals.ts';
import { osUser } from './user.ts';

/** What handing over and closing connections may add to the grace period. */
const CLOSING_MS = 5_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** `stopping` aborts on SIGTERM, SIGINT or a stray error. Readback is stopped once `work` has ended. */
export async function serve<Result>(
  config: Config,
  options: StartOptions & { logger: Logger },
  work: (readback: Readback, stopping: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { logger } = options;
  const stopping = watchForStop(logger);
  actOnCommandLine(osUser());
  const readback = await start(config, options);
  try {
    return await work(readback, stopping);
  } finally {
    const limitMs = Math.min(settingsSchema.parse(config).shutdownGraceMs + CLOSING_MS, MAX_TIMER_MS);
    await bounded(limitMs, readback.stop).result.catch((err) => logger.warn({ err }, 'a connection was left open'));
  }
}

export async function aborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}

export function watchForStop(logger: Logger): AbortSignal {
  const controller = new AbortController();
  onStopSignals(
    (signal) => {
      logger.info({ signal }, 'stopping');
      controller.abort();
    },
    (signal) => process.exit(128 + constants.signals[signal]),
  );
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
