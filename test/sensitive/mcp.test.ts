import { expect, test } from 'vitest';
import { z } from 'zod';
import { connect, everything } from '../mcp/servers.ts';
import { startApp, task } from '../support/app.ts';
import { callersOf, IBAN } from './bank.ts';

test("an MCP tool's field is masked, in its input and in the text that repeats it", async () => {
  const { tools } = await connect(everything(), { tools: { echo: { kind: 'read', sensitive: ['message'] } } });
  await using app = await startApp('embedded', { tools, start: { port: 0 } });
  app.model.calls('echo', { message: IBAN }).says('Done.');

  const run = await (await callersOf(app)).submitter.post('/v1/runs?wait=20', task());

  expect(run.calls).toMatchObject([{ input: { message: '[masked]' }, output: 'Echo: [masked]' }]);
  expect(JSON.stringify(app.results())).toContain(`Echo: ${IBAN}`);
});

test('a misspelt path fails at load once the output is declared', async () => {
  const tools = { echo: { kind: 'read', output: z.string(), sensitive: ['mesage'] } };
  await expect(connect(everything(), { tools })).rejects.toThrow('sensitive names "mesage"');
});
