import { type Caller, spokenMessages, type TurnView, turnViews } from '@readback/core';
import type { Engine } from '../engine.ts';
import { findRun } from './access.ts';
import { maskFor } from './mask.ts';

export async function listTurns(engine: Engine, caller: Caller, id: string): Promise<TurnView[]> {
  const run = await findRun(engine, caller, id);
  const messages = await Promise.all(
    spokenMessages(run).map(async (index) => [index, await engine.runs.message(run, index)] as const),
  );
  const mask = maskFor(engine, caller, run);
  return turnViews(run, new Map(messages)).map((turn) => ({ ...turn, text: mask.text(turn.text) }));
}
