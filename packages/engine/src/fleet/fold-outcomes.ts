// Keeps the tallies of ended requests few, whether or not anybody reads them.
import { OUTCOME_PERIODS, outcomeWindow } from '@readback/core';
import { foldOutcomes } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { repeat } from '../work/repeat.ts';
import type { Service } from '../work/worker.ts';

const BATCH = 20_000;
const PAUSE_MS = 5_000;
/** A reader's estimate of the time may lag this one's, and it must still find its oldest bucket. */
const CLOCK_SLACK_MS = 60_000;

export function startFoldingOutcomes({ ledger, runs, log }: Engine): Service {
  return repeat(log, 'outcomes', PAUSE_MS, async () => {
    const windows = OUTCOME_PERIODS.map((period) => outcomeWindow(period, runs.clock.now() - CLOCK_SLACK_MS));
    return (await foldOutcomes(ledger, windows, BATCH)) === BATCH ? 0 : PAUSE_MS;
  });
}
