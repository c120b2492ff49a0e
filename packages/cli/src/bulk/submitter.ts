// From a line of a file to its run.
import { type Config, digest, isFinalRefusal, type RefusalCode } from '@readback/core';
import { LRUCache } from 'lru-cache';
import type { Readback } from '../runtime/start.ts';
import { type TaskFlags, withDefaults } from '../shell/task.ts';
import { type Line, parseLine } from './lines.ts';

interface Stored {
  runId: string;
  tenant: string;
  idempotencyKey: string | null;
}

export type LineResult = { line: number } & (
  | ({ outcome: 'created' | 'existing' } & Stored)
  | ({ outcome: 'repeat'; repeatOf: number } & Stored)
  | { outcome: 'refused'; code: RefusalCode; message: string }
);

/** A repeat of a line further back than this still gets that line's run, and is reported as `existing`. */
const LINES_REMEMBERED = 100_000;

/** The function rejects when the fault is not the line's, as in an outage. */
export function lineSubmitter(
  readback: Readback,
  config: Config,
  flags: TaskFlags,
): (line: Line) => Promise<LineResult> {
  const lineOfRun = new LRUCache<string, number>({ max: LINES_REMEMBERED });
  const underWay = new Map<string, Promise<unknown>>();

  /** Of two lines with one key, the earlier is to get it. */
  function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = underWay.get(key)?.then(work, work) ?? work();
    const forget = (): void => void (underWay.get(key) === result && underWay.delete(key));
    underWay.set(key, result);
    result.then(forget, forget);
    return result;
  }

  function submit(line: Line): Promise<LineResult> {
    const { idempotencyKey: given, ...fields } = parseLine(line);
    const { tenant, ...task } = withDefaults(fields, flags, config);
    // From the content and not the place, so that lines can be added, moved and repaired.
    const idempotencyKey = given === undefined ? `${flags.key ?? 'file'}:${digest(task)}` : (given as string);

    return inTurn(JSON.stringify([tenant, idempotencyKey]), async (): Promise<LineResult> => {
      const run = await readback.tenant(tenant).runs.submit(task, { idempotencyKey });
      const stored = { runId: run.id, tenant: run.tenant, idempotencyKey: run.idempotencyKey };
      const repeatOf = lineOfRun.get(run.id);
      if (repeatOf !== undefined) return { line: line.number, outcome: 'repeat', repeatOf, ...stored };
      lineOfRun.set(run.id, line.number);
      return { line: line.number, outcome: run.created ? 'created' : 'existing', ...stored };
    });
  }

  return async (line) => {
    try {
      return await submit(line);
    } catch (error) {
      if (!isFinalRefusal(error)) throw error;
      return { line: line.number, outcome: 'refused', code: error.code, message: error.message };
    }
  };
}
