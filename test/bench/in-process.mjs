// The library's side of the `http` case: it is told to drive runs, and reports their rate.
import { join } from 'node:path';
import { rateOf } from './measure.ts';

const { startReadback } = await import(join(process.cwd(), 'dist/index.js'));
const { default: config } = await import(join(process.cwd(), 'readback.config.mjs'));
const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl } = process.env;
const { runs } = (await startReadback(config, { databaseUrl, redisUrl })).tenant('acme');

process.on('message', async (task) => {
  process.send(await rateOf(() => runs.submit(task, { idempotencyKey: crypto.randomUUID(), waitMs: 60_000 })));
});
process.send('ready');
