import { plain } from '../terminal.ts';

/** The command worked, and what it found needs a person. An error's exit code is kept. */
export function needsAttention(): void {
  process.exitCode ??= 2;
}

/** A reader such as `head` may leave early. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
}

/** Goes by name, since a config may load a second copy of the error classes. */
export function isForTheOperator(error: unknown): error is Error {
  return error instanceof Error && ['SetupError', 'RequestRefused'].includes(error.name);
}

export function explain(error: unknown): string {
  return plain(isForTheOperator(error) ? error.message : `The command failed: ${String(error)}`);
}

/** Exits once all output is written. A config's own connections and timers would keep the process alive. */
export async function leave(): Promise<never> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
  process.exit();
}
