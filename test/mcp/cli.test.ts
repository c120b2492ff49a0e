import { startScriptedModel } from '@readback/testing';
import { expect, onTestFinished, test } from 'vitest';
import { noServers, Project, SLOW } from '../cli/project.ts';
import { eventually } from '../support/app.ts';
import { isRunning, oddOverStdio } from './servers.ts';

function projectWith(server, anthropic = {}) {
  const project = new Project();
  project.write(
    'readback.config.ts',
    `import { defineAgent, defineConfig } from 'readback';
     import { type McpServer, mcpTools } from 'readback/mcp';
     const server: McpServer = ${JSON.stringify(server)};
     const { tools } = await mcpTools({ server, authorize: () => true, allow: ['act'], reads: ['act'] });
     export default defineConfig({
       agents: [defineAgent({ name: 'support', model: 'claude-sonnet-5-6', tools })],
       anthropic: ${JSON.stringify(anthropic)},
     });`,
  );
  return project;
}

test.skipIf(noServers)(
  'the command runs MCP tools, prints none of their stderr and leaves no server',
  SLOW,
  async () => {
    const model = await startScriptedModel();
    onTestFinished(() => model.close());
    model.calls('act', { how: 'is_error' }).says('It is archived.');
    const odd = oddOverStdio('--linger');
    const project = projectWith(odd.server, model.clientOptions);
    await project.useDatabase();
    const workers = project.spawn('start', '--roles', 'turn,tool');
    await workers.ready();

    expect((await project.json('run', 'Hello')).calls).toMatchObject([{ tool: 'act', status: 'rejected' }]);
    const { code, stderr } = await workers.stop();

    expect(code).toBe(0);
    expect(stderr).not.toContain('received');
    const pids = odd.received('initialize').map(({ pid }) => pid);
    expect(pids).toHaveLength(2);
    await eventually(() => expect(pids.filter(isRunning)).toEqual([]));
  },
);

test('a server that is down stops the command with one line', SLOW, async () => {
  const project = projectWith({ command: '/absent/server' });
  expect(await project.refusal('run', 'Hello', '--data', 'data')).toContain('did not list its tools (ENOENT)');
});
