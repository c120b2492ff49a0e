import { text, toolUse } from '@readback/testing';
import { expect, test } from 'vitest';
import { eventually, read, refund, startApp } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { IMPATIENT, leaveUnconfirmed, startRefunds } from '../writes/play.ts';
import { collect, outline, parseEvents, reading, stored, subscriber } from './support.ts';

describeModes('stored events', (mode) => {
  test('tell the whole run, live and from every id, with no argument or result', async () => {
    await using app = await startApp(mode, { start: { port: 0 } });
    app.model
      .replies({ content: [text('Looking.'), toolUse(...read('A1'))] })
      .calls(...refund('A1', 5_000))
      .says('Refunded.');
    const { id } = await app.submit();
    const live = reading(app.desk.runs.events(id));
    await eventually(() =>
      expect(live.events.at(-1)).toMatchObject({ type: 'run.status', status: 'awaiting_approval' }),
    );
    const run = await app.decide({ id }, 'approve');

    const all = await collect(app.desk.runs.events(id));
    expect(outline(await live.ended)).toEqual(outline(all));
    expect(stored(all).map((event) => event.id)).toEqual(all.map((_, at) => at + 1));
    expect(outline(all).slice(0, 4)).toEqual(['run queued', 'run running', 'reply.stored 1', 'get_order queued']);
    expect(all.flatMap((event) => ('text' in event ? [event.text] : []))).toEqual(['Looking.', '', 'Refunded.']);
    expect(all).toContainEqual(expect.objectContaining({ callId: run.calls[1].id, status: 'verified' }));
    expect(all.filter((event) => 'effects' in event)).toEqual([all.at(-1)]);
    expect(all.at(-1)).toMatchObject({ status: 'answered', statusMessage: run.statusMessage, effects: 'applied' });
    expect(JSON.stringify(all)).not.toMatch(/A1|order_id|cents/);

    const { get } = await subscriber(app);
    for (const at of all.keys()) {
      expect(await collect(parseEvents(await get(app.readback.url, id, at)))).toEqual(all.slice(at));
    }
    expect((await get(app.readback.url, id, all.length)).status).toBe(204);
  });
});

describeOneMode('stored events', (mode) => {
  test('go on after the end with a late finding, and with a follow-up', async () => {
    await using app = await startRefunds(mode, IMPATIENT, { config: { reconcileEveryMs: 100 } });
    const { run, land } = await leaveUnconfirmed(app);
    const before = await collect(app.desk.runs.events(run.id));
    expect(before.at(-1)).toMatchObject({ status: 'unconfirmed', effects: 'in_doubt' });

    land();
    await app.until(run, { status: 'answered' });

    const late = await collect(app.desk.runs.events(run.id, { after: before.length }));
    expect(outline(late)).toEqual(['issue_refund verified', 'run answered']);
    await app.followUp(run, '[]');
    const next = await collect(app.desk.runs.events(run.id, { after: before.length + late.length }));
    expect(outline(next)).toEqual(['run queued', 'run running', 'reply.stored 3', 'run answered']);
  });

  test('end for a library reader at its signal, or when Readback stops', async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    const { id } = await app.submit();
    const leaving = new AbortController();
    const readers = [leaving.signal, undefined].map((signal) => reading(app.desk.runs.events(id, { signal })));
    await eventually(() => expect(readers.map(({ events }) => events.length)).toEqual([1, 1]));
    await expect(collect(app.readback.tenant('other').runs.events(id))).rejects.toMatchObject({ code: 'not_found' });
    await expect(collect(app.desk.runs.events(id, { after: 0.5 }))).rejects.toMatchObject({ code: 'invalid_request' });

    leaving.abort();
    expect(outline(await readers[0].ended)).toEqual(['run queued']);
    await app.readback.stop();
    expect(outline(await readers[1].ended)).toEqual(['run queued']);
  });
});
