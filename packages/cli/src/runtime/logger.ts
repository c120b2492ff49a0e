import { trace } from '@opentelemetry/api';
import type { Logger } from '@readback/core';
import { destination, pino, stdTimeFunctions } from 'pino';

export interface LoggerOptions {
  level?: string;
  /** An error's message can quote a payload or a secret, so it is for a developer's own terminal. */
  errorMessages?: boolean;
  /** Takes each line in place of stderr. */
  write?(line: string): void;
}

const FRAMES = 6;

function describeError(thrown: unknown, withMessage: boolean, causes = 2): object {
  if (!(thrown instanceof Error)) return { name: typeof thrown };
  const { code } = thrown as NodeJS.ErrnoException;
  // The stack opens with the message, whose own lines may look like frames.
  const frames = String(thrown.stack).split('\n').slice(String(thrown.message).split('\n').length);
  return {
    name: thrown.name,
    code: /^[\w.-]{1,64}$/.test(code ?? '') ? code : undefined,
    message: withMessage ? thrown.message : undefined,
    at: frames.flatMap((line) => line.match(/^\s+at (.*:\d+:\d+\)?)$/)?.[1] ?? []).slice(0, FRAMES),
    cause: causes > 0 && thrown.cause ? describeError(thrown.cause, withMessage, causes - 1) : undefined,
  };
}

const ours = new WeakSet<Logger>();

/** A user's own logger is given errors in the same form as ours prints them. */
export function withoutErrorMessages(logger: Logger): Logger {
  if (ours.has(logger)) return logger;
  const at =
    (level: keyof Logger): Logger['info'] =>
    (fields, message) =>
      logger[level]('err' in fields ? { ...fields, err: describeError(fields.err, false) } : fields, message);
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}

/** JSON lines on stderr, which leaves stdout to a command's own output. */
export function createLogger({ level = 'info', errorMessages = false, write }: LoggerOptions = {}): Logger {
  const logger = pino(
    {
      level,
      formatters: { level: (label) => ({ level: label }) },
      timestamp: stdTimeFunctions.isoTime,
      mixin: () => ({ traceId: trace.getActiveSpan()?.spanContext().traceId }),
      serializers: { err: (err: unknown) => describeError(err, errorMessages) },
    },
    write ? { write } : destination({ dest: 2, sync: true }),
  );
  ours.add(logger);
  return logger;
}
