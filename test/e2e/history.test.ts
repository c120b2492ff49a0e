import { expect, test } from 'vitest';
import { read, refund, startApp } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';

describeModes("a read's result", (mode) => {
  test('is stored once, and a process that loads the history sends the same bytes', async () => {
    const status = 'a "marked" status\n\u2028 é';
    await using app = await startApp(mode, {
      getOrder: { run: ({ order_id }) => ({ order_id, status, age_days: 3 }) },
    });
    app.model.callsAll(read('A1'), read('B9'), refund('A1'), read('A2')).says('Refunded.').says('Welcome.');
    const run = await app.runToEnd();

    await app.restart();
    await app.followUp(run, 'Thanks.');

    const [, before, after] = app.model.requests.map(({ messages }) => JSON.stringify(messages.slice(0, 3)));
    expect(before).toContain('marked');
    expect(after).toBe(before);
    expect(await app.storage.sql(`select from readback.messages where body like '%marked%'`)).toEqual([]);
  });
});
