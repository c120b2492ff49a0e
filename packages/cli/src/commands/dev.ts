import type { DevFlags } from '../dev/serve.ts';
import { EARLIER_PORT, supervise } from '../dev/supervise.ts';

export async function dev(flags: DevFlags): Promise<void> {
  const earlierPort = process.env[EARLIER_PORT];
  if (earlierPort === undefined) return supervise(flags);
  // A tool that starts `readback dev` of its own must not pass for this one.
  delete process.env[EARLIER_PORT];
  await (await import('../dev/serve.ts')).serveForDev(flags, Number(earlierPort) || undefined);
}
