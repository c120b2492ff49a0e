import { failure, text, thinking, toolUse } from '@readback/testing';
import { expect, test } from 'vitest';
import { read, refund, startApp, statuses } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';

const summary = { type: 'compaction', content: 'An order was read.', encrypted_content: 'c2VhbGVk' };
const full = { content: [toolUse(...read('A2'))], stopReason: 'model_context_window_exceeded' };
const tooLong = failure(400, 'invalid_request_error', { message: 'prompt is too long: 9 tokens > 8 maximum' });
const compacting = { agent: { context: 'compact' } } as const;

const triggers = (app) => app.model.requests.map((request) => request.context_management.edits[0].trigger?.value);

describeOneMode('compaction', (mode) => {
  test('leaves the history whole, and a fact from before the summary still meets a need', async () => {
    await using app = await startApp(mode, compacting);
    const iterations = [
      { type: 'compaction', input_tokens: 150_000, output_tokens: 90 },
      { type: 'message', input_tokens: 200, output_tokens: 10 },
    ];
    const free = { input_tokens: 0, output_tokens: 0 };
    app.model.replies({ content: [thinking('Look.'), toolUse(...read('A1'))], usage: free });
    app.model.replies({ content: [summary, toolUse(...refund('A1'))], usage: { iterations } });
    app.model.replies({ content: [text('Refunded.')], usage: free });

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status: 'answered', text: 'Refunded.', receipts: [{ tool: 'issue_refund' }] });
    expect(run.usage).toMatchObject({ inputTokens: 150_200, outputTokens: 100 });
    const [, before, after] = app.model.requests;
    expect(after.context_management).toEqual({ edits: [{ type: 'compact_20260112' }] });
    expect(after.messages.slice(0, 3)).toEqual(before.messages);
    expect(after.messages[3].content[0]).toEqual(summary);
  });

  test.each([
    ['that pauses the reply is sent back', { content: [summary], stopReason: 'compaction' }, [[summary]]],
    ['with nothing after it is no answer', { content: [summary] }, []],
    ['that is empty is not stored', { content: [{ ...summary, content: '' }], stopReason: 'compaction' }, []],
  ])('a summary %s', async (_, reply, stored) => {
    await using app = await startApp(mode, compacting);
    app.model.replies(reply).says('Hello.');

    expect(await app.runToEnd()).toMatchObject({ status: 'answered', text: 'Hello.' });
    const replies = app.model.requests[1].messages.filter(({ role }) => role === 'assistant');
    expect(replies.map(({ content }) => content)).toEqual(stored);
  });
});

describeOneMode('a context that runs out', (mode) => {
  test.each([
    ['compact', 'a reply', full],
    ['clear_tool_results', 'a prompt', tooLong],
  ] as const)('is shrunk by %s for the one turn in which %s did not fit', async (strategy, _, overflow) => {
    await using app = await startApp(mode, { agent: { context: { strategy, afterTokens: 900_000 } } });
    app.model.replies(overflow).callsAll(read('A1')).says('In time.');

    const run = await app.runToEnd();

    expect(run.status).toBe('answered');
    expect(statuses(run)).toEqual(['completed']);
    expect(triggers(app)).toEqual([900_000, 50_000, 900_000]);
  });

  test.each([
    ['after shrinking', undefined, [undefined, 50_000]],
    ['at once, when the trigger can go no lower', 50_000, [50_000]],
  ])('is truncated %s', async (_, afterTokens, asked) => {
    await using app = await startApp(mode, { agent: { context: { strategy: 'compact', afterTokens } } });
    app.model.otherwise(() => full);

    expect(await app.runToEnd()).toMatchObject({ status: 'truncated', stopReason: full.stopReason, calls: [] });
    expect(triggers(app)).toEqual(asked);
  });
});

describeOneMode('output that runs out', (mode) => {
  const cut = { content: [text('So')], stopReason: 'max_tokens', usage: { input_tokens: 500, output_tokens: 1_000 } };
  const agent = { params: { max_tokens: 1_000 } };

  test('is asked for again with the same context and the room that the budget leaves, for that turn', async () => {
    await using app = await startApp(mode, { agent });
    app.model.replies(cut).replies({ content: [toolUse(...read('A1'))], usage: { input_tokens: 1 } });
    app.model.says('In time.');

    expect((await app.runToEnd('Hello.', { budget: { tokens: 3_600 } })).status).toBe('answered');

    const { requests } = app.model;
    expect(requests.map(({ max_tokens }) => max_tokens)).toEqual([1_000, 1_600, 1_000]);
    expect({ ...requests[1], max_tokens: 1_000 }).toEqual(requests[0]);
  });

  test('is truncated when the API refuses more room, and the run can go on', async () => {
    await using app = await startApp(mode, { agent });
    app.model.replies(cut).fails(400, 'invalid_request_error', { message: 'max_tokens: 2000 > 1024' }).says('Hi.');

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status: 'truncated', stopReason: 'max_tokens', stopDetail: 'max_tokens: 2000 > 1024' });
    expect((await app.followUp(run, 'Be brief.')).status).toBe('answered');
  });
});
