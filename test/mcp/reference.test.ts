import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startApp, statuses } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import {
  connect,
  everything,
  everythingOverHttp,
  filesystem,
  killableEverything,
  oddOverStdio,
  tempFolder,
} from './servers.ts';

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const blocksSent = (app) =>
  app.model.requests
    .at(-1)
    .messages.at(-1)
    .content.flatMap((result) => result.content);

describeOneMode('MCP results', (mode) => {
  test('a file is written after approval, and read back from the same server', async () => {
    const folder = tempFolder();
    const path = join(folder, 'note.txt');
    const { tools } = await connect(filesystem(folder), {
      prefix: 'files',
      tools: {
        read_text_file: { kind: 'read' },
        write_file: {
          resource: (input) => `file:${input.path}`,
          readBack: (input, _ctx, call) => call('read_text_file', { path: input.path }),
          matches: (input, found, ctx) => found.content === input.content && /wrote/.test(ctx.response.content),
        },
      },
    });
    await using app = await startApp(mode, { agent: { tools } });
    app.model.calls('files_write_file', { path, content: 'Hi' }).calls('files_read_text_file', { path }).says('Done.');

    const waiting = await app.runToEnd();
    expect(waiting.status).toBe('awaiting_approval');
    expect(existsSync(path)).toBe(false);
    const run = await app.decide(waiting, 'approve');

    expect(statuses(run)).toEqual(['verified', 'completed']);
    expect(run.receipts).toMatchObject([{ tool: 'files_write_file', output: { content: 'Hi' } }]);
    expect(readFileSync(path, 'utf8')).toBe('Hi');
    expect(app.model.requests[0].tools.map(({ name }) => name)).toEqual(['files_read_text_file', 'files_write_file']);
  });

  test('an image file is attached, and its bytes stay out of the text', async () => {
    const folder = tempFolder();
    const path = join(folder, 'dot.png');
    writeFileSync(path, PNG, 'base64');
    const { tools } = await connect(filesystem(folder), { tools: { read_media_file: { kind: 'read' } } });
    await using app = await startApp(mode, { tools });
    app.model.calls('read_media_file', { path }).says('A dot.');

    expect(statuses(await app.runToEnd())).toEqual(['completed']);
    expect(blocksSent(app).find(({ type }) => type === 'image')).toMatchObject({ source: { data: PNG } });
    expect(app.results()[0].text).not.toContain(PNG);
  });

  test('an embedded PDF is attached, and audio is described', async () => {
    const { tools } = await connect(oddOverStdio().server, { allow: ['act'], reads: ['act'] });
    await using app = await startApp(mode, { tools });
    app.model.calls('act', { how: 'media' }).says('Read.');

    await app.runToEnd();

    expect(blocksSent(app).map(({ type }) => type)).toContain('document');
    expect(app.results()[0].text).toContain('[audio/wav, 3 bytes, not shown]');
  });

  test.each([
    ['stdio', everything],
    ['Streamable HTTP', everythingOverHttp],
  ])('the everything server works over %s', async (_name, start) => {
    const calls = [
      ['get-sum', { a: 2, b: 3 }],
      ['get-structured-content', { location: 'Chicago' }],
      ['get-resource-links', { count: 1 }],
      ['get-resource-reference', {}],
      ['get-tiny-image', {}],
    ];
    const reads = calls.map(([name]) => name);
    const { tools } = await connect(await start(), { allow: [...reads, 'echo'], reads });
    await using app = await startApp(mode, { tools });
    app.model.callsAll(...calls, ['echo', { message: 'Hi' }]).says('Done.');

    const run = await app.decide(await app.runToEnd(), 'approve');

    expect(statuses(run)).toEqual(Array(6).fill('completed'));
    expect(app.results().map(({ text }) => text)).toEqual(
      ['is 5', '"humidity"', '[link to', 'plaintext resource', 'image/png', 'Echo: Hi'].map((part) =>
        expect.stringContaining(part),
      ),
    );
    expect(blocksSent(app).filter(({ type }) => type === 'image')).toHaveLength(1);
  });

  test('a write to the everything server, killed in the middle of it, stays in doubt', async () => {
    const { server, child } = await killableEverything();
    const name = 'trigger-long-running-operation';
    const { tools } = await connect(server, { tools: { [name]: { approval: false } } });
    await using app = await startApp(mode, { tools });
    app.model.calls(name, { duration: 600, steps: 1 }).says('Unsure.');

    const [run] = await Promise.all([app.submit(), once(child, 'message')]);
    child.kill('SIGKILL');

    expect(await app.wait(run)).toMatchObject({ status: 'unconfirmed', effects: 'in_doubt' });
  });
});
