import { readTool, writeTool } from 'readback';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { startApp, statuses } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';

const inline = (type, media_type, bytes) => ({
  type,
  source: { type: 'base64', media_type, data: Buffer.from(bytes).toString('base64') },
});

function png(width = 1, length = 40, mediaType = 'image/png') {
  const bytes = Buffer.alloc(length);
  bytes.write('89504e470d0a1a0a0000000d49484452', 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(1, 20);
  return inline('image', mediaType, bytes);
}

const pdf = (body = '') => inline('document', 'application/pdf', `%PDF-1.4\n${body}\n%%EOF`);
const common = {
  description: 'A tool.',
  input: z.object({}),
  output: z.object({ id: z.string() }),
  authorize: () => true,
};

const scan = (files) =>
  readTool({ ...common, name: 'scan', run: () => ({ id: 'S1', files: files() }), attachments: (got) => got.files });

const withTools = (mode, ...tools) => startApp(mode, { agent: { tools } });
const shown = (app) => app.model.requests.at(-1).messages.at(-1).content[0].content;

describeOneMode('attachments', (mode) => {
  test('follow the JSON in their result, and stay out of the run as callers see it', async () => {
    await using app = await withTools(
      mode,
      scan(() => [png(), pdf()]),
    );
    app.model.calls('scan').says('Seen.');

    const run = await app.runToEnd();

    expect(shown(app)).toEqual([{ type: 'text', text: '{"id":"S1"}' }, png(), pdf()]);
    expect(run.calls).toMatchObject([{ status: 'completed', output: { id: 'S1' }, outputProblem: null }]);
    expect(JSON.stringify(run)).not.toContain(png().source.data);
  });

  test('that the API would refuse are left out with a note, and the result is still a fact', async () => {
    const unfit = [
      inline('image', 'image/png', '<html></html>'),
      png(1, 40, 'image/jpeg'),
      png(8_001),
      png(1, 4_000_000),
      pdf('/Encrypt 5 0 R'),
      inline('document', 'application/pdf', '<html></html>'),
      { type: 'image', source: { type: 'url', url: 'https://example.com/a.png' } },
    ];
    const next = readTool({ ...common, name: 'next', needs: ['scan'], run: (_, ctx) => ({ id: ctx.fact('scan').id }) });
    await using app = await withTools(
      mode,
      scan(() => [...unfit, png()]),
      next,
    );
    app.model.callsAll(['scan'], ['next']).says('Seen.');

    const run = await app.runToEnd();

    expect(statuses(run)).toEqual(['completed', 'completed']);
    expect(shown(app).slice(1)).toEqual([png(), { type: 'text', text: run.calls[0].outputProblem }]);
    expect(run.calls[0].outputProblem.match(/left out/g)).toHaveLength(unfit.length);
  });

  test('are counted with all that the history holds', async () => {
    await using app = await withTools(
      mode,
      scan(() => [png(), png()]),
    );
    app.model.calls('scan').says('Seen.');

    const run = await app.runToEnd(Array(19).fill(png(2_001)));

    expect(shown(app).map(({ type }) => type)).toEqual(['text', 'image', 'text']);
    expect(run.calls[0].outputProblem).toContain('at most 20 images');
    await expect(app.followUp(run, [{ type: 'text', text: 'And:' }, png()])).rejects.toThrow(/^input\.1: .*20 images/);
    expect(await app.wait(run)).toMatchObject({ status: 'answered', updatedAt: run.updatedAt });
  });

  test('stop before the history outgrows a request', async () => {
    await using app = await withTools(
      mode,
      scan(() => [pdf(' '.repeat(12_500_000))]),
    );
    app.model.callsAll(['scan'], ['scan']).says('Seen.');

    const run = await app.runToEnd();

    expect(run.status).toBe('answered');
    expect(run.calls.map((call) => call.outputProblem)).toEqual([null, expect.stringContaining('28000000 bytes')]);
  });

  test.each([
    [true, 'verified', expect.arrayContaining([png()])],
    [false, 'unconfirmed', expect.any(String)],
  ])('of a write come from its record, and never with an error (matches: %s)', async (match, status, content) => {
    const label = writeTool({
      ...common,
      name: 'label',
      approval: false,
      execute: () => {},
      readBack: () => ({ id: 'L1', file: png() }),
      matches: () => match,
      attachments: (found) => [found.file],
    });
    await using app = await withTools(mode, label);
    app.model.calls('label').says('Done.');

    expect(statuses(await app.runToEnd())).toEqual([status]);
    expect(shown(app)).toEqual(content);
  });

  test("a caller's image is refused for its size, and its bytes are left to the API", async () => {
    await using app = await startApp(mode);
    await expect(app.submit([png(8_001)])).rejects.toThrow(/^input\.0: .*8000 pixels/);
    await expect(app.submit([png(1, 4_000_000)])).rejects.toThrow(/input\.0\.source\.data/);
    expect((await app.desk.runs.list({})).data).toEqual([]);

    app.model.fails(400, 'invalid_request_error', { message: 'Could not process image' });
    expect(await app.runToEnd([inline('image', 'image/png', '<html></html>')])).toMatchObject({ status: 'failed' });
  });
});
