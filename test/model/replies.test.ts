import { text } from '@readback/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { collect } from '../events/support.ts';
import { startApp } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';

describeOneMode('a reply', (mode) => {
  test('keeps the blank text between its passages, in the event as in the run', async () => {
    await using app = await startApp(mode);
    app.model.replies({ content: ['Thirty', ' ', 'days.', '\n', '\n', 'In time.'].map(text) }).says('Goodbye.');

    const run = await app.runToEnd();

    const events = await collect(app.desk.runs.events(run.id));
    expect(run.text).toBe('Thirty days.\n\nIn time.');
    expect(events.find(({ type }) => type === 'reply.stored')).toMatchObject({ text: run.text });
    expect((await app.followUp(run, 'Thanks.')).status).toBe('answered');
  });

  test('whose call has a name too long to send back is not stored', async () => {
    await using app = await startApp(mode);
    app.model.calls('x'.repeat(201), {}).says('Hello.');

    expect(await app.runToEnd()).toMatchObject({ status: 'answered', calls: [] });
    expect(app.model.requests[1].messages).toEqual(app.model.requests[0].messages);
  });

  test('whose output holds a number that would be rounded is sent for repair', async () => {
    await using app = await startApp(mode, { agent: { output: z.object({ id: z.number().or(z.string()) }) } });
    app.model.says('{"id":9007199254740993}').says('{"id":"9007199254740993"}');

    expect(await app.runToEnd()).toMatchObject({ status: 'answered', output: { id: '9007199254740993' } });
  });
});
