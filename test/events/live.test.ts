import { Redis } from 'ioredis';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, startApp } from '../support/app.ts';
import { describeModes, describeOneMode, SERVER_MODES } from '../support/modes.ts';
import { startProcess } from '../support/processes.ts';
import { startRedis } from '../support/servers.ts';
import { collect, deltaText, outline, parseEvents, reading, startPacedModel, stored, subscriber } from './support.ts';

describeModes('text deltas', (mode) => {
  test('give a reader that joins the text so far, and are retracted with a discarded reply', async () => {
    const { nextReply, config } = await startPacedModel();
    await using app = await startApp(mode, { config });
    const { id } = await app.submit();
    const cut = await nextReply();
    // Far more than one notification holds, in the characters that take the most room.
    const long = `${'\u0000\u001b'.repeat(2_000)}x${'😀'.repeat(5_000)}`;
    cut.say(long);

    const early = reading(app.desk.runs.events(id));
    await early.hears(long);
    cut.say(' more');
    await early.hears(`${long} more`);
    const late = reading(app.desk.runs.events(id, { after: 2 }));
    await late.hears(`${long} more`);
    cut.end('max_tokens');
    const whole = await nextReply();
    whole.say('Short');
    await Promise.all([early.hears('Short', 2), late.hears('Short', 2)]);
    whole.say('er.');
    whole.end();

    for (const events of await Promise.all([early.ended, late.ended])) {
      expect(outline(events).slice(-3)).toEqual(['reply.discarded 1', 'reply.stored 2', 'run answered']);
      expect(events.at(-2)).toMatchObject({ text: 'Shorter.' });
      expect(deltaText(events, 1)).toBe(`${long} more`);
      expect(['Short', 'Shorter.']).toContain(deltaText(events, 2));
    }
  });
});

describeModes(
  'API processes',
  (mode) => {
    test('each carry a run from another process, and one takes over from one that stops', async () => {
      const { nextReply, config } = await startPacedModel();
      await using app = await startApp(mode, { config, start: { roles: ['turn'] } });
      const [one, other] = await Promise.all([startProcess(app, 'api'), startProcess(app, 'api')]);
      const { get } = await subscriber(app);
      const { id } = await app.submit();
      const before = reading(parseEvents(await get(one.url, id)));
      const reply = await nextReply();
      reply.say('One, ');
      await before.hears('One, ');

      expect(await one.end('SIGTERM')).toBe(0);
      const after = reading(parseEvents(await get(other.url, id, stored(await before.ended).at(-1).id)));
      await after.hears('One, ');
      reply.say('two.');
      await after.hears('One, two.');
      reply.end();

      const events = [...before.events, ...(await after.ended)];
      expect(outline(events)).toEqual(['run queued', 'run running', 'reply.stored 1', 'run answered']);
    });

    test('hear of commits and text with no poll, and nothing is published about a run with no reader', async () => {
      const { nextReply, config } = await startPacedModel();
      await using app = await startApp(mode, { config, start: { roles: ['turn'] } });
      const api = await app.startPeer({ start: { roles: [] } });
      const spies = [vi.spyOn(Redis.prototype, 'publish'), vi.spyOn(pg.Pool.prototype, 'query')];
      onTestFinished(() => void vi.restoreAllMocks());
      const published = () =>
        JSON.stringify([spies[0].mock.calls, spies[1].mock.calls.filter(([sql]) => /pg_notify\(\$1/.test(`${sql}`))]);

      const unwatched = await app.submit();
      const unheard = await nextReply();
      unheard.say('Unheard.');
      const { id } = await app.submit();
      const reply = await nextReply();
      reply.say('Heard.');
      // With the timer held, interest is never renewed and the ledger never polled.
      vi.spyOn(globalThis, 'setInterval').mockImplementation(() => setTimeout(() => {}));
      const reader = reading(api.runs.events(id));
      await reader.hears('Heard.');
      unheard.end();
      await app.wait(unwatched);
      reply.end();

      expect(outline(await reader.ended).at(-1)).toBe('run answered');
      expect(published()).toContain(id);
      expect(published()).not.toContain(unwatched.id);
    });
  },
  SERVER_MODES,
);

describeModes(
  'without Redis',
  (mode) => {
    test('stored events still arrive', async () => {
      await using redis = await startRedis();
      const { nextReply, config } = await startPacedModel();
      await using app = await startApp(mode, { config, start: { roles: ['turn'], redisUrl: redis.url } });
      const api = await app.startPeer({ start: { roles: [], redisUrl: redis.url } });
      const reader = reading(api.runs.events((await app.submit()).id));
      const reply = await nextReply();
      reply.say('Before');
      await reader.hears('Before');

      await redis.halt();
      reply.say(' and after.');
      reply.end();

      expect((await reader.ended).slice(-2)).toMatchObject([{ text: 'Before and after.' }, { status: 'answered' }]);
    });
  },
  ['fleet'],
);

describeOneMode('readers', (mode) => {
  test('one that pauses gets a single delta for all that it missed, or none once the reply is stored', async () => {
    const { nextReply, config } = await startPacedModel();
    await using app = await startApp(mode, { config });
    const { id } = await app.submit();
    const reply = await nextReply();
    const slow = app.desk.runs.events(id, { after: 1 })[Symbol.asyncIterator]();
    await slow.next();
    const quick = reading(app.desk.runs.events(id));
    let said = '';
    async function say(...words) {
      for (const word of words) {
        reply.say(word);
        said += word;
        await quick.hears(said);
      }
    }

    await say('a', 'b', 'c');
    expect((await slow.next()).value).toEqual({ type: 'text.delta', attempt: 1, offset: 0, text: 'abc' });
    await say('d', 'e');
    reply.end();
    await quick.ended;
    const rest = await collect({ [Symbol.asyncIterator]: () => slow });
    expect(rest).toMatchObject([{ type: 'reply.stored', text: 'abcde' }, { status: 'answered' }]);
  });

  test('a thousand of them, on many runs, share their queries', async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    const runs = await Promise.all(Array.from({ length: 200 }, () => app.submit()));
    const queries = vi.spyOn(pg.Client.prototype, 'query');
    onTestFinished(() => void vi.restoreAllMocks());

    const readers = runs.flatMap(({ id }) => Array.from({ length: 5 }, () => reading(app.desk.runs.events(id))));
    await eventually(() => expect(readers.every(({ events }) => events.length === 1)).toBe(true));
    await Promise.all(runs.map(({ id }) => app.desk.runs.cancel(id)));

    for (const { ended } of readers) expect(outline(await ended)).toEqual(['run queued', 'run cancelled']);
    // Each cancel has its own entry in the log of actions.
    const others = queries.mock.calls.filter(([query]) => !/\bactions\b/.test(query.text ?? query));
    expect(others.length).toBeLessThan(runs.length / 2);
  });
});
