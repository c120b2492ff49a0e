import { type RunState, type RunView, runView, waitOf } from '@readback/core';
import type { Engine } from '../engine.ts';

export async function showRun({ fleet }: Engine, run: RunState): Promise<RunView> {
  return runView(run, waitOf(run) ? await fleet.read() : undefined);
}
