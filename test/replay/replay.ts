import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { RunView } from 'readback';
import type { RequestBody } from '../../packages/testing/src/request.ts';
import { checkHistory } from '../../packages/testing/src/rules/history.ts';
import { EXPECTATIONS, type Expectation } from './expectations.ts';
import { type Recording, readRecording } from './recordings.ts';
import type { Stage, Take } from './stage.ts';

const WAIT = { waitMs: 60_000 };

/** Throws if Readback does not make of this file what is expected. */
export async function replay({ desk, play }: Stage, folder: string, file: string): Promise<void> {
  const expected = EXPECTATIONS.get(file);
  assert(expected, 'It has no expectation. Add one to test/replay/expectations.ts.');
  const { after, status, stopReason = 'end_turn', next } = expected;
  const recording = await readRecording(join(folder, file));
  const earlier =
    after === 'its request' ? recording.earlier : after && (await readRecording(join(folder, after.file)));
  const replies = earlier ? [earlier, recording] : [recording];
  const take = play(replies);

  const run = await desk.runs.submit({ agent: 'replay', actor: { id: 'reader' }, input: 'Hello.' }, WAIT);

  assert.deepEqual({ status: run.status, stopReason: run.stopReason }, { status, stopReason });
  checkCalls(run, take, next === 'omits it' ? [] : replies, expected);
  checkUsage(run, replies);
  const followUp = (): Promise<RunView> => desk.runs.followUp(run.id, { input: 'Go on.' }, WAIT);
  if (next === 'none possible') return assert.rejects(followUp, /Start a new run/);

  if (take.requests.length === replies.length) assert.equal((await followUp()).status, 'answered');
  assert.equal(take.requests.length, replies.length + 1, 'The model was asked too often.');
  checkNextRequest(take.requests[replies.length], replies, expected);
}

function checkCalls(run: RunView, { ran }: Take, stored: Recording[], { calls = [] }: Expectation): void {
  assert.deepEqual(
    run.calls.map(({ tool, status }) => [tool, status]),
    calls.map((tool) => [tool, 'completed']),
  );
  const asked = stored.flatMap(({ message }) => message?.content ?? []).filter(({ type }) => type === 'tool_use');
  // Reads run in any order.
  const sorted = (uses): string[] => uses.map(({ name, input }) => JSON.stringify([name, input])).toSorted();
  assert.deepEqual(sorted(ran), sorted(asked));
}

function checkUsage({ usage }: RunView, replies: Recording[]): void {
  const bills = replies.flatMap(({ message }) => (message ? (message.usage.iterations ?? [message.usage]) : []));
  const total = (field: string): number => bills.reduce((sum, bill) => sum + (bill[field] ?? 0), 0);
  assert.deepEqual(usage, {
    ...usage,
    inputTokens: total('input_tokens'),
    outputTokens: total('output_tokens'),
    cacheReadTokens: total('cache_read_input_tokens'),
    cacheWriteTokens: total('cache_creation_input_tokens'),
  });
}

function checkNextRequest({ messages, container }: RequestBody, replies: Recording[], expected: Expectation): void {
  assert.equal(checkHistory(messages), undefined);
  assert.deepEqual(
    messages.filter(({ role }) => role === 'assistant').map(({ content }) => content),
    expected.next === 'omits it' ? [] : replies.map(({ message }) => message?.content),
  );
  assert.equal(messages.at(-1)?.role, expected.next === 'continues it' ? 'assistant' : 'user');
  assert.equal(container, expected.container && replies.at(-1).message.container.id);
}
