import { text, toolUse } from '@readback/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { read, refund, startApp, statuses } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';

const agent = { serverTools: [{ type: 'code_execution_20250825', name: 'code_execution' }] };
const code = { type: 'server_tool_use', id: 'srvtoolu_1', name: 'code_execution', input: { code: 'main()' } };
const ran = { type: 'code_execution_tool_result', tool_use_id: code.id, content: { stdout: '30\n' } };
const container = { id: 'container_1' };
const fromCode = (name, input) => ({
  ...toolUse(name, input),
  caller: { type: 'code_execution_20250825', tool_id: code.id },
});

const containers = (app) => app.model.requests.map((request) => request.container);

describeOneMode('a container', (mode) => {
  test.each([
    [400, 'invalid_request_error'],
    [404, 'not_found_error'],
  ])('that the API answers with %i is replaced', async (status, type) => {
    await using app = await startApp(mode, { agent });
    app.model.replies({ content: [code, ran, text('Thirty.')], container }).fails(status, type);
    app.model.replies({ content: [toolUse(...read('A1'))], container: { id: 'container_2' } }).says('In time.');

    const run = await app.followUp(await app.runToEnd(), 'And A1?');

    expect(run.status).toBe('answered');
    expect(containers(app)).toEqual([undefined, 'container_1', undefined, 'container_2']);
  });

  test.each([
    ['is ruled out once', [code, ran, toolUse(...read('A1'))], [undefined, 'container_1', undefined]],
    ['is kept while code waits in it', [code, fromCode(...read('A1'))], [undefined, 'container_1']],
  ])('%s, and a refusal then ends the run', async (_, content, named) => {
    await using app = await startApp(mode, { agent });
    app.model.replies({ content, container }).fails(400, 'invalid_request_error').fails(400, 'invalid_request_error');

    expect(await app.runToEnd()).toMatchObject({ status: 'failed', stopReason: 'bad_request' });
    expect(containers(app)).toEqual(named);
  });
});

describeOneMode('a call from running code', (mode) => {
  test.each([
    ['is not sent if it may need an approval', {}, 'invalid', 0],
    ['is gated and verified if it needs none', { approval: false }, 'verified', 1],
  ])('to a write %s', async (_, issueRefund, status, sent) => {
    await using app = await startApp(mode, { agent, issueRefund });
    app.model.replies({ content: [code, fromCode(...read('A1'))], container });
    app.model.replies({ content: [fromCode(...refund('A1', 5_000))] }).replies({ content: [ran, text('Done.')] });

    expect(statuses(await app.runToEnd())).toEqual(['completed', status]);
    expect(app.shop.refundRequests).toHaveLength(sent);
  });
});

describeOneMode('while a server call is open', (mode) => {
  test('a question for the user is put off until its result', async () => {
    await using app = await startApp(mode, { agent: { ...agent, askUser: true } });
    const question = toolUse('ask_user', { question: 'Which order?' });
    app.model.replies({ content: [code, question] }).replies({ content: [ran, question] });
    app.model.says('Thanks.');

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status: 'needs_information', text: 'Which order?' });
    expect(statuses(run)).toEqual(['invalid', 'completed']);
    expect((await app.followUp(run, 'A1.')).status).toBe('answered');
  });

  test('an empty reply is asked for again with no prompt', async () => {
    await using app = await startApp(mode, { agent });
    app.model.replies({ content: [code, toolUse(...read('A1'))] }).replies({ content: [] });
    app.model.replies({ content: [ran, text('Thirty.')] });

    expect((await app.runToEnd()).status).toBe('answered');
    expect(app.model.requests[2].messages).toEqual(app.model.requests[1].messages);
  });

  test('a reply that answers another call leaves it open', async () => {
    await using app = await startApp(mode, { agent });
    const second = { ...code, id: 'srvtoolu_2' };
    app.model.replies({ content: [code, second], stopReason: 'pause_turn' });
    app.model.replies({ content: [ran], stopReason: 'pause_turn' }).replies({ content: [] });
    app.model.replies({ content: [{ ...ran, tool_use_id: second.id }, text('Thirty.')] }).says('Goodbye.');

    const run = await app.runToEnd();

    expect(run.status).toBe('answered');
    expect((await app.followUp(run, 'Thanks.')).status).toBe('answered');
  });

  test('a cancelled run takes no follow-up', async () => {
    await using app = await startApp(mode, { agent });
    app.model.replies({ content: [code, toolUse(...read('A1')), toolUse(...refund('A1', 5_000))] });
    const run = await app.desk.runs.cancel((await app.runToEnd()).id);

    await expect(app.followUp(run, 'Hello?')).rejects.toThrow('Start a new run');
  });
});

describeOneMode('citations', (mode) => {
  const source = { type: 'char_location', cited_text: '30 días', document_index: 0 };
  const cited = (words) => ({ ...text(words), citations: [source] });
  const terms = (enabled) =>
    ({
      type: 'document',
      source: { type: 'text', media_type: 'text/plain', data: '30 días' },
      citations: { enabled },
    }) as const;

  test("and text are gathered over an answer's pauses, and from nothing before them", async () => {
    await using app = await startApp(mode, { agent });
    app.model.replies({ content: [cited('Looking.')], stopReason: 'pause_turn' }).callsAll(read('A1'));
    app.model.replies({ content: [cited('Thirty days,'), text(' '), code], stopReason: 'pause_turn' });
    app.model.replies({ content: [ran, text('so '), cited('in time.')] }).says('Goodbye.');

    const run = await app.runToEnd([terms(true)]);

    expect(run.text).toBe('Thirty days, so in time.');
    expect(run.citations).toEqual(['Thirty days,', 'in time.'].map((text) => ({ text, sources: [source] })));
    expect(await app.followUp(run, 'Thanks.')).toMatchObject({ text: 'Goodbye.', citations: [] });
  });

  test('cannot be enabled on some documents alone', async () => {
    await using app = await startApp(mode);
    app.model.says('Read.');
    const run = await app.runToEnd([terms(true)]);

    await expect(app.followUp(run, [terms(false)])).rejects.toThrow(/^input\.0: Citations must be enabled on all/);
  });

  test('cannot be enabled beside an output schema', async () => {
    await using app = await startApp(mode, { agent: { output: z.object({}) } });

    await expect(app.submit([terms(true)])).rejects.toThrow('output schema');
  });
});
