import { startScriptedModel, text, toolResults } from '@readback/testing';
import { expect, test } from 'vitest';
import { smoke } from '../live/smoke.ts';
import { read, refund } from '../support/app.ts';

test('the live smoke test passes against a scripted model that does as it is asked', async () => {
  await using model = await startScriptedModel();
  model.callsAll(read('A1'), refund('A1')).otherwise((request) => {
    const { result } = JSON.parse(toolResults(request)[1].text);
    return { content: [text(JSON.stringify(result))], usage: { cache_read_input_tokens: 3_000 } };
  });

  const { checks } = await smoke(model.clientOptions);

  expect(Object.keys(checks).filter((promise) => !checks[promise])).toEqual([]);
});
