import { expect, test } from 'vitest';
import { outline, reading, startPacedModel } from '../events/support.ts';
import { eventually, startApp, task } from '../support/app.ts';
import { describeOneMode, type Mode } from '../support/modes.ts';
import { startProxy } from './proxy.ts';

describeOneMode('the client', (mode: Mode) => {
  test('waits, and follows a reply with no word repeated, across a restart of the API', async () => {
    const model = await startPacedModel();
    await using app = await startApp(mode, { config: model.config, start: { roles: ['api'], port: 0 } });
    const restart = (roles) => app.restart({ config: model.config, start: { roles, port: 0 } });
    const proxy = await startProxy(() => app.readback.url);
    const { runs } = proxy.client({
      key: await app.readback.keys.create({ name: 'k', role: 'submitter', tenant: 'acme' }),
    });

    const { id } = await runs.submit(task());
    const waited = runs.wait(id);
    const reader = reading(runs.events(id));
    await eventually(() => expect([proxy.seen.length, reader.events.length]).toEqual([3, 1]));
    await restart(['api', 'turn']);
    const reply = await model.nextReply();
    reply.say('One, ');
    await reader.hears('One, ');
    for (const { socket } of proxy.seen) socket.destroy();
    reply.say('two.');
    await reader.hears('One, two.');
    reply.end();

    expect(await waited).toMatchObject({ status: 'answered', text: 'One, two.' });
    expect(outline(await reader.ended)).toEqual(['run queued', 'run running', 'reply.stored 1', 'run answered']);
  });
});
