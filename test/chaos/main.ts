// `pnpm chaos`. Whichever way this process exits, all that it started ends with it.
import { constants } from 'node:os';
import { apiOf } from './api.ts';
import { copyBuild } from './build.ts';
import { check } from './check.ts';
import { collect } from './collect.ts';
import { diceFor } from './dice.ts';
import { faultKinds, saboteurOf, scheduleFaults } from './faults.ts';
import { runLoad } from './load.ts';
import { readOptions } from './options.ts';
import { report, unexercised } from './report.ts';
import { startStage } from './stage.ts';

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
// Each worker adds an exit hook.
process.setMaxListeners(0);

const options = readOptions();
const { runs, seconds, mode } = options;
console.log(['pnpm chaos', ...Object.entries(options).map(([name, value]) => `--${name} ${value}`)].join(' '));

const dice = diceFor(options.seed);
const stage = await startStage(dice, mode, copyBuild('test/chaos/readback.config.mjs', options.break));
const api = apiOf(stage.workers);
const saboteur = saboteurOf(stage);
const { strikes } = saboteur;
const startedAt = performance.now();
const elapsed = (): string => `${Math.round((performance.now() - startedAt) / 1_000)} s`;

const submissions = await runLoad(stage, api, dice, saboteur, {
  runs,
  seconds,
  faults: scheduleFaults(dice, mode, options.faults, runs),
  onProgress(submitted) {
    if (submitted % Math.ceil(runs / 5) !== 0 && submitted !== runs) return;
    console.log(`  ${elapsed()}: ${submitted} submitted, ${strikes.length} faults`);
  },
});
console.log(`  ${elapsed()}: drained`);
const evidence = await collect(stage, api, submissions);
await stage.stop();

const violations = check(evidence);
const missing = unexercised(evidence, strikes, faultKinds(mode));
console.log(`\n${report(evidence, strikes, violations)}\n`);
if (violations.length > 0) {
  console.log(options.break ? `Failed, as it should with the ${options.break} guard broken.` : 'Failed.');
  process.exitCode = 1;
} else if (missing.length > 0) {
  console.log(`Too little was exercised. It lacked: ${missing.join('; ')}.`);
  process.exitCode = 2;
} else if (options.break) {
  console.log(`The ${options.break} guard was broken and the checker saw nothing.`);
  process.exitCode = 2;
} else {
  console.log('Passed.');
}
