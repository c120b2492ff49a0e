import { SetupError } from '@readback/core';

const SCRIPTED = `Readback demo, with a SCRIPTED model: no key is used, and nothing leaves this machine.
The workers, the ledger, the Anthropic SDK and the two HTTP services (shop, registry) are real.`;

const LIVE = `Readback demo, LIVE: Claude is called with your ANTHROPIC_API_KEY, so the endings may vary.
The ledger and the two HTTP services (shop, registry) run in memory on this machine.`;

/**
 * Plays the worked examples and prints what came of them. Throws if a scripted scene ends wrongly.
 * With a port, it leaves them in the console instead.
 */
export async function runDemo({ live = false, port }: { live?: boolean; port?: number } = {}): Promise<void> {
  const apiKey = live ? process.env.ANTHROPIC_API_KEY : undefined;
  if (live && !apiKey) throw new SetupError('Set ANTHROPIC_API_KEY to run the demo live, or leave out --live.');
  console.log(`${live ? LIVE : SCRIPTED}\nStarting Postgres in memory, which takes a few seconds...`);
  // The SDK reads some of these, such as extra headers, whatever options it is given.
  if (!live) for (const name of Object.keys(process.env)) if (name.startsWith('ANTHROPIC_')) delete process.env[name];
  // Loaded after the heading, because it takes a moment.
  if (port === undefined) await (await import('./perform.ts')).perform(apiKey);
  else await (await import('./serve.ts')).serveDemo(apiKey, port);
}
