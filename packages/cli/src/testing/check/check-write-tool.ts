// Readback believes what a write tool tells it. This tries those claims against the tool's real destination.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import {
  checkTool,
  type Json,
  type ReadyTool,
  readyTool,
  SetupError,
  shapeResult,
  type WriteTool,
} from '@readback/core';
import type { z } from 'zod';
import { Attempt, parsed, type WriteFixture } from './fixture.ts';
import { type Check, type CheckName, Report } from './report.ts';

const DEFAULT_SETTLE_MS = 2_000;
const POLL_MS = 100;

interface Trial {
  tool: ReadyTool<WriteTool>;
  fixture: WriteFixture<object>;
  report: Report;
  count(): Promise<number>;
  /** The write under its own key, as it would be had each wrong value been asked for. */
  mistaken: { change: object; write: Attempt }[];
}

const shown = (value: unknown): string => inspect(value, { breakLength: Infinity, maxStringLength: 200 });

/** A mistake in the fixture is no finding about the tool. */
function threw(error: unknown): string {
  if (error instanceof SetupError) throw error;
  return `It threw ${String(error)}`;
}

/**
 * Makes one real write, so point the tool at a sandbox. Throws a `WriteToolError` that names each check that failed.
 * The gate is not asked.
 */
export async function checkWriteTool<Input extends z.core.$ZodType>(
  definition: Pick<WriteTool, 'kind' | 'name'> & { input: Input },
  fixture: WriteFixture<NoInfer<z.input<Input>>>,
): Promise<Check[]> {
  const trial = await readyTrial(definition as unknown as WriteTool, fixture as WriteFixture<object>);
  const { tool, report } = trial;
  const { readBack, dedupesForMs } = tool.definition;
  if (!dedupesForMs) report.skip(['deduplicates'], 'The tool has no dedupesForMs, so Readback never sends it again.');
  if (!readBack) {
    const names: CheckName[] = ['finds_lost_reply', 'finds_acknowledged', 'unknown_key', 'reads_only'];
    report.skip([...names, 'matches_right', 'matches_wrong'], 'The tool has no readBack, so it gives no receipt.');
  }

  const write = new Attempt(tool, trial.fixture);
  await write.prepare();
  for (const change of readBack ? trial.fixture.wrong : []) {
    trial.mistaken.push({ change, write: await write.variant({ input: { ...trial.fixture.input, ...change } }) });
  }
  if (readBack) await checkUnknownKey(trial, write, 'Before any write');
  const sent = await send(trial, write);
  if (sent && !readBack) await checkOutput(trial, sent.response);
  if (sent && readBack) {
    await checkFinding(trial, write, 'finds_lost_reply');
    await checkFinding(trial, write, 'finds_acknowledged', sent.response);
    const other = await write.variant({ key: randomUUID() });
    await checkUnknownKey(trial, other, 'After the same write was made under another key');
  }
  return report.conclude(definition.name);
}

async function readyTrial(definition: WriteTool, fixture: WriteFixture<object>): Promise<Trial> {
  if (definition?.kind !== 'write') throw new SetupError('checkWriteTool takes a tool made with writeTool().');
  checkTool(definition);
  if (typeof fixture?.countEffects !== 'function') {
    throw new SetupError('Give the fixture countEffects(), which counts the writes that the sandbox holds.');
  }
  const tool = readyTool(definition);
  const right = shown(await parsed(tool, fixture.input, 'input'));
  if (definition.readBack && !(Array.isArray(fixture.wrong) && fixture.wrong.length > 0)) {
    throw new SetupError('Give the fixture wrong: a list of changes that matches must notice, such as [{ cents: 1 }].');
  }
  for (const change of fixture.wrong ?? []) {
    if (shown(await parsed(tool, { ...fixture.input, ...change }, `wrong ${shown(change)}`)) === right) {
      throw new SetupError(`The fixture's wrong ${shown(change)} is the same as its input, so give another value.`);
    }
  }
  async function count(): Promise<number> {
    const effects = await fixture.countEffects();
    if (Number.isInteger(effects)) return effects;
    throw new SetupError(`countEffects gave ${shown(effects)}, and must give a whole number.`);
  }
  return { tool, fixture, count, report: new Report(), mistaken: [] };
}

/** A resend can overtake the request that it repeats, so a tool that claims deduplication sends two at once. */
async function send({ tool, report, count }: Trial, write: Attempt): Promise<{ response: Json } | null> {
  const { dedupesForMs } = tool.definition;
  const before = await count();
  const sends = await Promise.allSettled(dedupesForMs ? [write.execute(), write.execute()] : [write.execute()]);
  const answered = sends.find((each) => each.status === 'fulfilled');
  const added = (await count()) - before;
  if (!answered || added < 1 || added > sends.length) {
    const counted = `countEffects moved by ${added}, and must rise by 1 with each write. Does execute await its request?`;
    report.judge('applies', answered ? counted : threw((sends[0] as PromiseRejectedResult).reason));
    return null;
  }
  report.judge('applies', null);

  if (dedupesForMs) {
    const refusal = await write.execute().then(() => null, threw);
    const inAll = (await count()) - before;
    const fix = 'Pass ctx.idempotencyKey to the destination, or remove dedupesForMs.';
    if (inAll > 1) report.judge('deduplicates', `3 sends of one key, 2 of them at once, made ${inAll} writes. ${fix}`);
    const unproven =
      'on the repeat, which may be for a reason other than its key. Use an input that could be applied twice, and ' +
      'where the destination says that it has seen the key, have execute return.';
    report.judge('deduplicates', refusal && `${refusal} ${unproven}`);
  }
  return { response: answered.value };
}

async function readBackAlone({ report, count }: Trial, write: Attempt, response?: Json): Promise<unknown> {
  const before = await count();
  try {
    return await write.readBack(response);
  } finally {
    const added = (await count()) - before;
    const problem = `countEffects moved by ${added} during readBack. It must look the write up, and never send it.`;
    report.judge('reads_only', added === 0 ? null : problem);
  }
}

async function checkUnknownKey(trial: Trial, unsent: Attempt, when: string): Promise<void> {
  const problem = await readBackAlone(trial, unsent).then(
    (found) => (found === null ? null : `${when}, it gave ${shown(found)}. Look it up by ctx.idempotencyKey.`),
    (error) => `${threw(error)}. Return null when the destination says that it has no such record.`,
  );
  trial.report.judge('unknown_key', problem);
}

/** Asks until the write is found and final, as a reconciler would. */
async function checkFinding(trial: Trial, write: Attempt, name: CheckName, response?: Json): Promise<void> {
  const { report, fixture } = trial;
  const { settleMs = DEFAULT_SETTLE_MS } = fixture;
  for (const endsAt = performance.now() + settleMs; ; await sleep(POLL_MS)) {
    const isLast = performance.now() >= endsAt;
    let absence = `It still gave null after ${settleMs} ms. Check that it awaits and returns its lookup, or raise settleMs.`;
    const found = await readBackAlone(trial, write, response).catch((error) => {
      absence = `${threw(error)}.`;
      return null;
    });
    if (found === null && !isLast) continue;
    if (found === null) {
      const hint = response === undefined ? ' With no reply, ctx.response is undefined: use ctx.idempotencyKey.' : '';
      return report.judge(name, absence + hint);
    }

    const match = await write.matches(found, response).catch(threw);
    if (match === 'pending' && !isLast) continue;
    report.judge(name, null);
    const hint = match === 'pending' ? ' Raise settleMs, or have the sandbox settle it.' : '';
    report.judge('matches_right', match === true ? null : `For ${shown(found)}, the answer was: ${match}.${hint}`);
    await checkOutput(trial, found);
    if (match === true) await checkWrongValues(trial, found, response);
    return;
  }
}

async function checkWrongValues(trial: Trial, found: unknown, response?: Json): Promise<void> {
  for (const { change, write } of trial.mistaken) {
    // A readBack that builds its record from the input would have matches compare the input with itself.
    const record = (await readBackAlone(trial, write, response).catch(() => null)) ?? found;
    const match = await write.matches(record, response).catch(threw);
    const problem =
      `Had ${shown(change)} been asked for, readBack would give ${shown(record)}, and matches: ${match}. ` +
      "It must be false: compare the input with the destination's own record.";
    trial.report.judge('matches_wrong', match === false ? null : problem);
  }
}

async function checkOutput({ tool, report }: Trial, kept: unknown): Promise<void> {
  report.judge('output', (await shapeResult(tool, kept)).outputProblem ?? null);
}
