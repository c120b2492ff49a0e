import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import { BREAKS, type Break } from './build.ts';
import type { Mode } from './stage.ts';

export interface Options {
  runs: number;
  faults: number;
  seconds: number;
  seed: number;
  mode: Mode;
  break?: Break;
}

const FULL = { runs: 10_000, faults: 200, seconds: 360 };

function positive(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('It must be a whole number above zero.');
  return Number(text);
}

export function readOptions(): Options {
  const given = new Command('pnpm chaos')
    .description("Runs workers under load and faults, then compares the destinations' logs with the ledger.")
    .option('--runs <count>', `tasks to submit (${FULL.runs})`, positive)
    .option('--faults <count>', `faults to spread over them (${FULL.faults})`, positive)
    .option('--seconds <count>', `the least time that submitting takes (${FULL.seconds})`, positive)
    .option('--seed <number>', 'fixes the tasks and the faults, though not their timing (random)', positive)
    .addOption(new Option('--mode <mode>', 'where the queues are').choices(['fleet', 'postgres']).default('fleet'))
    .addOption(new Option('--break <guard>', 'break a guard in a copy of the build').choices(Object.keys(BREAKS)))
    .addHelpText('after', '\nGiven --runs or --seconds, the sizes that are left out shrink or grow to match.')
    .addHelpText('after', 'Exits with 1 on a violation or an error, and with 2 if too little was exercised.')
    .parse()
    .opts<Partial<Options> & Pick<Options, 'mode'>>();

  const scale = given.runs ? given.runs / FULL.runs : (given.seconds ?? FULL.seconds) / FULL.seconds;
  return {
    runs: Math.round(FULL.runs * scale),
    faults: Math.ceil(FULL.faults * scale),
    seconds: Math.ceil(FULL.seconds * scale),
    seed: randomInt(1, 1_000_000),
    ...given,
  };
}
