import { once } from 'node:events';
import { get as request, ServerResponse } from 'node:http';
import { text, toolUse } from '@readback/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { eventually, read, startApp } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { collect, outline, parseEvents, reading, startPacedModel, subscriber } from './support.ts';

afterEach(() => void vi.restoreAllMocks());

describeOneMode('GET /v1/runs/:id/events', (mode) => {
  test('refuses a bad cursor or a stranger before it streams, and prefers the header to the query', async () => {
    await using app = await startApp(mode, { start: { port: 0 } });
    app.model.says('Hello.');
    const { id } = await app.runToEnd();
    const { url } = app.readback;
    const [{ get }, stranger] = await Promise.all([subscriber(app), subscriber(app, 'other')]);
    const refusal = async (answer) => (await (await answer).json()).status;

    for (const bad of ['x', '-1', '1.5', '1e0', '5', '9'.repeat(30)]) {
      expect(await refusal(get(url, id, bad)), bad).toBe(400);
      expect(await refusal(get(url, id, undefined, `?after=${bad}`)), bad).toBe(400);
    }
    expect(await refusal(get(url, id, undefined, '?since=1'))).toBe(400);
    expect(await refusal(stranger.get(url, id, 5))).toBe(404);
    expect(await refusal(fetch(`${url}/v1/runs/${id}/events`))).toBe(401);

    expect(await collect(parseEvents(await get(url, id, undefined, '?after=2')))).toMatchObject([{ id: 3 }, { id: 4 }]);
    expect(await collect(parseEvents(await get(url, id, 3, '?after=1')))).toMatchObject([{ id: 4 }]);
  });

  test('no text can forge a field', async () => {
    const { nextReply, config } = await startPacedModel();
    await using app = await startApp(mode, { config, start: { port: 0 } });
    const { id } = await app.submit();
    const reader = reading(parseEvents(await (await subscriber(app)).get(app.readback.url, id)));
    const hostile = '<b>\n\nid: 99\r\revent: run.status\r\ndata: {"status":"answered"}\u2028retry: 1\u2029\n\n: </b>';
    const reply = await nextReply();
    reply.say(hostile);
    await reader.hears(hostile);
    reply.end();

    expect(outline(await reader.ended)).toEqual(['run queued', 'run running', 'reply.stored 1', 'run answered']);
    expect(reader.events.at(-2)).toMatchObject({ text: hostile });
  });

  test('a quiet stream has heartbeats, and ends at the one after its key is revoked', async () => {
    await using app = await startApp(mode, { start: { roles: ['api'], port: 0 } });
    const { key, get } = await subscriber(app);
    const { id } = await app.submit();
    const timers = vi.spyOn(globalThis, 'setInterval');
    const comments = [];
    const reader = reading(parseEvents(await get(app.readback.url, id), comments));
    const [beat] = timers.mock.calls.find(([, ms]) => ms === 15_000);

    beat();
    await eventually(() => expect(comments).toEqual(['retry: 1000', ': heartbeat']));
    await app.readback.keys.revoke(key.id);
    beat();

    expect(outline(await reader.ended)).toEqual(['run queued']);
  });

  test('a reader that never reads holds one event, and delays neither the run nor a shutdown', async () => {
    const config = { shutdownGraceMs: 600_000 };
    await using app = await startApp(mode, {
      config,
      agent: { budget: { tokens: 1e9, usd: 1e6 } },
      start: { port: 0 },
    });
    const words = 'x'.repeat(2_000_000);
    const usage = { input_tokens: 1, output_tokens: 1 };
    for (let turn = 0; turn < 5; turn++) app.model.replies({ content: [text(words), toolUse(...read('A1'))], usage });
    app.model.says('Done.');
    const { key } = await subscriber(app);
    const writes = vi.spyOn(ServerResponse.prototype, 'write');
    const { id } = await app.submit();
    const headers = { Authorization: `Bearer ${key.secret}` };
    const [response] = await once(request(`${app.readback.url}/v1/runs/${id}/events`, { headers }), 'response');
    response.on('error', () => {});
    const outgoing = writes.mock.contexts.find(({ req }) => req.url.endsWith('/events'));

    expect(await app.wait({ id })).toMatchObject({ status: 'answered' });
    await eventually(() => expect(outgoing.writableNeedDrain).toBe(true));
    expect(outgoing.writableLength).toBeLessThan(words.length * 1.1);
    await app.readback.stop();
    expect(outgoing.destroyed).toBe(true);
  });
});
