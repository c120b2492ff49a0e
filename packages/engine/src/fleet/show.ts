import { type RunState, type RunView, runView } from '@readback/core';
import type { Engine } from '../engine.ts';

export async function showRun(_engine: Engine, run: RunState): Promise<RunView> {
  return runView(run);
}
