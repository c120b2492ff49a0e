import { inspect } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startApp, statuses } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { connect, isRunning, oddOverHttp, oddOverStdio } from './servers.ts';

const asReads = (...names) => ({ allow: names, reads: names });

describeOneMode('MCP names and the gate', (mode) => {
  test('awkward names become legal, distinct and stable, and each call reaches its own tool', async () => {
    const odd = oddOverStdio();
    const names = ['orders.get', 'orders_get', 'x'.repeat(140)];
    const { tools } = await connect(odd.server, asReads(...names));
    await using app = await startApp(mode, { tools });
    for (const { name } of tools) app.model.calls(name, {});
    app.model.says('Done.');

    expect(statuses(await app.runToEnd())).toEqual(['completed', 'completed', 'completed']);
    expect(odd.received().map(({ name }) => name)).toEqual(names);
    const again = await connect(odd.server, asReads(names[2], names[0]));
    expect(again.tools.map(({ name }) => name)).toEqual([tools[2].name, tools[0].name]);
  });

  test('$filter is mapped both ways, no default is added, and refused calls never leave', async () => {
    const odd = oddOverStdio();
    const authorize = (input, ctx, tool) => tool === 'search' && ctx.tenant === 'acme' && input.$filter === 'mine';
    const { tools } = await connect(odd.server, { ...asReads('search'), authorize });
    await using app = await startApp(mode, { agent: { tools } });
    const [key] = Object.keys(tools[0].input.toJSONSchema({ io: 'input' }).properties);
    const inputs = [{ [key]: 'mine' }, { [key]: 'theirs' }, { [key]: 'mine', stray: 1 }, { [key]: 1 }];
    app.model.callsAll(...inputs.map((input) => ['search', input]), ['act', {}]).says('Done.');

    expect(statuses(await app.runToEnd())).toEqual(['completed', 'denied', 'invalid', 'invalid', 'invalid']);
    expect(odd.received().map((call) => call.arguments)).toEqual([{ $filter: 'mine' }]);
  });
});

test('a tool that calls itself read-only is a write', async () => {
  expect((await connect(oddOverStdio().server, { allow: ['act'] })).tools).toMatchObject([{ kind: 'write' }]);
});

test.each([
  [{ allow: ['absent'] }, /has no tool "absent"\. It lists: orders\.get, /],
  [{ allow: ['remote'] }, /MCP tool "remote": its input schema cannot be used/],
  [{ tools: { act: { aproval: false } } }, /Tool "act": there is no option "aproval"/],
])('%j fails at load, and leaves no process', async (options, message) => {
  const odd = oddOverStdio();
  await expect(connect(odd.server, options)).rejects.toThrow(message);
  expect(isRunning(odd.received('initialize')[0].pid)).toBe(false);
});

test.each([
  [{ authorize: undefined }, 'authorize: is required'],
  [{ allow: [] }, 'no tool is offered'],
  [{ reads: ['other'] }, '"other" is in reads'],
  [{ server: undefined }, 'server: is required'],
  [{ server: { url: 'http://me:hunter2@127.0.0.1/' } }, 'credentials in headers'],
  [{ server: { command: '/absent/server', args: ['hunter2'] } }, '"/absent/server" did not list its tools (ENOENT)'],
  [{ server: { command: process.execPath, args: ['-e', '"hunter2"'] } }, '(CONNECTION_CLOSED)'],
  [{ server: { command: process.execPath, args: ['-e', 'process.stdin.resume()'] }, connectTimeoutMs: 50 }, 'TIMEOUT'],
])('%j is refused in one line', async (options, message) => {
  const error = await connect(oddOverStdio().server, { allow: ['act'], ...options }).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'SetupError', message: expect.stringContaining(message) });
  expect(error.message).not.toMatch(/hunter2|\n/);
});

test('secrets are sent to the server, and reach no error', async () => {
  const odd = await oddOverHttp();
  const server = { url: `${odd.server.url}?key=hunter2-query`, headers: { authorization: 'Bearer hunter2-header' } };
  const mcp = await connect(server, { allow: ['act'] });
  const quoted = await mcp.call('act', { how: 'quote hunter2-query hunter2-header' }).catch((error) => error);
  await odd.stop();
  const down = await connect(server, { allow: ['act'] }).catch((error) => error);

  expect(odd.headers[0].authorization).toBe('Bearer hunter2-header');
  expect(quoted.message).toBe('quote [redacted] [redacted]');
  expect(down.message).toMatch(/^The MCP server at http:\S+ did not list its tools \(ECONNREFUSED\), so check/);
  expect(inspect([quoted, down])).not.toContain('hunter2');
});

test('a server is given its own env and not ours, and close() ends it for good', async () => {
  vi.stubEnv('OUR_SECRET', '1');
  onTestFinished(() => vi.unstubAllEnvs());
  const odd = oddOverStdio();
  const mcp = await connect({ ...odd.server, env: { ITS_OWN: '1' } }, { allow: ['act'] });
  const [{ env, pid }] = odd.received('initialize');

  await mcp.close();

  expect(env).toContain('ITS_OWN');
  expect(env).not.toContain('OUR_SECRET');
  expect(isRunning(pid)).toBe(false);
  await expect(mcp.call('act')).rejects.toMatchObject({ name: 'Unavailable' });
});
