import { type Caller, type RunState, type RunView, runView, waitOf } from '@readback/core';
import { maskFor } from '../desk/mask.ts';
import type { Engine } from '../engine.ts';

export async function showRun(engine: Engine, caller: Caller, run: RunState): Promise<RunView> {
  return runView(maskFor(engine, caller, run).state, waitOf(run) ? await engine.fleet.read() : undefined);
}
