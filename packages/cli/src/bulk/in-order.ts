import type { Line } from './lines.ts';

/** Enough to fill all of the committer's statements. */
const MAX_LINES = 1_024;
const MAX_BYTES = 32_000_000;

/**
 * Works on many lines at once, and reports each in the file's order as soon as it can.
 * Reading ends at a failure, which is thrown once the lines under way have been reported.
 */
export async function inOrder<Result>(
  lines: AsyncIterable<Line>,
  work: (line: Line) => Promise<Result>,
  report: (result: Result, line: Line) => Promise<void>,
): Promise<void> {
  const window: { reported: Promise<void>; size: number }[] = [];
  let bytes = 0;
  let latest = Promise.resolve();
  let failure: { error: unknown } | undefined;
  const fail = (error: unknown): void => {
    failure ??= { error };
  };

  try {
    for await (const line of lines) {
      if (failure) break;
      latest = Promise.allSettled([work(line), latest])
        .then(([outcome]) => (outcome.status === 'fulfilled' ? report(outcome.value, line) : fail(outcome.reason)))
        .catch(fail);
      window.push({ reported: latest, size: line.bytes.length });
      bytes += line.bytes.length;
      while (window.length >= MAX_LINES || bytes > MAX_BYTES) {
        const oldest = window.shift();
        await oldest?.reported;
        bytes -= oldest?.size ?? 0;
      }
    }
  } catch (error) {
    fail(error);
  }
  await latest;
  if (failure) throw failure.error;
}
