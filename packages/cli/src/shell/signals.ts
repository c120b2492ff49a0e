/** Under npx one Ctrl-C can arrive twice: from the terminal, and passed on by npm. */
const ECHO_MS = 500;

type Signal = 'SIGINT' | 'SIGTERM';

/** A signal asks for a clean stop, and a later one insists. */
export function onStopSignals(ask: (signal: Signal) => void, insist: (signal: Signal) => void): void {
  let askedAt: number | undefined;
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      if (askedAt === undefined) ask(signal);
      askedAt ??= performance.now();
      if (performance.now() - askedAt > ECHO_MS) insist(signal);
    });
  }
}
