import { describe, expect, test } from 'vitest';
import { eventually, startApp, statuses } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { connect, oddOverHttp, oddOverStdio } from './servers.ts';

const WRITE = { tools: { act: { approval: false }, orders_get: { kind: 'read' } } };
const logged = (app) =>
  app.logs.filter(({ msg }) => msg === 'a tool failed').map(({ err }) => `${err.name} ${err.code}`);

describeOneMode('MCP failures', (mode) => {
  describe.each([
    ['stdio', oddOverStdio],
    ['HTTP', oddOverHttp],
  ])('over %s', (_name, start) => {
    test.each([
      ['is_error', 'rejected', 1, 'order is archived'],
      ['invalid_params', 'rejected', 1, 'no such order'],
      ['internal', 'unavailable', 3, 'unavailable'],
      ['die', 'unavailable', 3, 'unavailable'],
    ])('a read that meets %s is %s after %i tries', async (how, status, tries, text) => {
      const odd = await start();
      await using app = await startApp(mode, {
        tools: (await connect(odd.server, { allow: ['act'], reads: ['act'] })).tools,
      });
      app.model.calls('act', { how }).says('Sorry.');

      expect(statuses(await app.runToEnd())).toEqual([status]);
      expect(app.results()).toMatchObject([{ isError: true, text: expect.stringContaining(text) }]);
      expect(odd.received()).toHaveLength(tries);
    });

    test.each([
      ['is_error', 'McpToolError IS_ERROR'],
      ['invalid_params', 'McpProtocolError -32602'],
      ['die', 'McpConnectionError CONNECTION_CLOSED'],
    ])('a write that commits and meets %s stays in doubt, and is not sent again', async (how, log) => {
      const odd = await start();
      await using app = await startApp(mode, { tools: (await connect(odd.server, WRITE)).tools });
      app.model.calls('act', { how }).calls('orders_get', {}).says('Unsure.');

      const run = await app.runToEnd();

      expect([run.status, ...statuses(run)]).toEqual(['unconfirmed', 'unconfirmed', 'completed']);
      expect(odd.received().map(({ name }) => name)).toEqual(['act', 'orders_get']);
      expect(logged(app)).toEqual([log]);
    });

    test('a write whose server dies is verified through a new connection', async () => {
      const odd = await start();
      const readBack = (_input, _ctx, call) => call('orders_get');
      const act = { approval: false, readBack, matches: (_input, found) => found === 'orders_get' };
      await using app = await startApp(mode, { tools: (await connect(odd.server, { tools: { act } })).tools });
      app.model.calls('act', { how: 'die' }).says('Done.');

      const run = await app.runToEnd();

      expect(statuses(run)).toEqual(['verified']);
      expect(odd.received().filter(({ name }) => name === 'act')).toMatchObject([
        { _meta: { 'readback/idempotencyKey': run.receipts[0].idempotencyKey } },
      ]);
      expect(odd.received('initialize')).toHaveLength(2);
    });

    test('a call that is aborted is cancelled at the server', async () => {
      const odd = await start();
      const { tools } = await connect(odd.server, { allow: ['act'], reads: ['act'] });
      const controller = new AbortController();
      const running = tools[0].run({ how: 'hang' }, { signal: controller.signal });
      await eventually(() => expect(odd.received()).toHaveLength(1));

      controller.abort();

      await expect(running).rejects.toMatchObject({ name: 'McpConnectionError' });
      await eventually(() => expect(odd.received('notifications/cancelled')).toHaveLength(1));
    });
  });

  test("a write whose result misses the server's output schema is completed", async () => {
    await using app = await startApp(mode, { tools: (await connect(oddOverStdio().server, WRITE)).tools });
    app.model.calls('act', { how: 'off_schema' }).says('Done.');

    expect(statuses(await app.runToEnd())).toEqual(['completed']);
  });

  test('a write is sent in a new session when the server has forgotten the old one', async () => {
    const odd = await oddOverHttp();
    await using app = await startApp(mode, { tools: (await connect(odd.server, WRITE)).tools });
    app.model.calls('act', {}).says('Done.');
    odd.sessions.clear();

    expect(statuses(await app.runToEnd())).toEqual(['completed']);
    expect(odd.received()).toHaveLength(1);
  });

  test('a write to a server that has gone is unavailable, and in no doubt', async () => {
    const odd = await oddOverHttp();
    await using app = await startApp(mode, { tools: (await connect(odd.server, WRITE)).tools });
    app.model.calls('act', {}).says('Sorry.');
    await odd.stop();

    const run = await app.runToEnd();

    expect([run.effects, ...statuses(run)]).toEqual(['none', 'unavailable']);
  });
});

test('one lost stream does not cut off another call', async () => {
  const odd = await oddOverHttp();
  const mcp = await connect(odd.server, WRITE);
  const controller = new AbortController();
  const other = mcp.call('act', { how: 'hang' }, { signal: controller.signal }).catch(({ code }) => code);

  await expect(mcp.call('act', { how: 'die' })).rejects.toMatchObject({ code: 'CONNECTION_CLOSED' });
  expect(await mcp.call('orders_get')).toBe('orders_get');
  controller.abort();

  expect(await other).toBe('REQUEST_TIMEOUT');
});
