import { expect, test } from 'vitest';
import { outline, reading, startPacedModel, stored } from '../events/support.ts';
import { type App, eventually, startApp } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { callersOf, IBAN, openBank } from './bank.ts';

describeOneMode('an agent with a sensitive field', (mode) => {
  async function expectDeltasWithheld(app: App, api: App['readback'], nextReply): Promise<void> {
    const { submitter } = await callersOf(app, () => api.url);
    const { id } = await app.submit();
    const keyed = reading(await submitter.stream(id));
    const keyless = reading(api.tenant('acme').runs.events(id));
    const reply = await nextReply();
    await eventually(() => expect(keyed.events).toContainEqual(expect.objectContaining({ status: 'running' })));

    reply.say(`Paying ${IBAN}`);
    await keyless.hears(`Paying ${IBAN}`);
    await app.desk.runs.cancel(id);
    await Promise.all([keyed.ended, keyless.ended]);

    expect(keyed.events).toEqual(stored(keyed.events));
    expect(outline(keyed.events)).toEqual(outline(keyless.events));
  }

  test('streams its words to the library and not to a key', async () => {
    const { nextReply, config } = await startPacedModel();
    await using app = await startApp(mode, { ...openBank().options, config });
    await expectDeltasWithheld(app, app.readback, nextReply);
  });

  test.skipIf(mode === 'embedded')('nor through an API process whose config has no such field', async () => {
    const { nextReply, config } = await startPacedModel();
    await using app = await startApp(mode, { ...openBank().options, config });
    const api = await app.startPeer({ config, start: { roles: ['api'], port: 0 } });
    await expectDeltasWithheld(app, api, nextReply);
  });
});
