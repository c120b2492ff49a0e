import { describe, expect, test } from 'vitest';
import { startRedis } from '../support/servers.ts';
import { CUSTOMER, noServers, SLOW, supportProject } from './project.ts';

describe.skipIf(noServers)('readback start', SLOW, () => {
  test('serves the API to a key until that key is revoked', async () => {
    const { project } = await supportProject();
    await project.useDatabase();
    const created = await project.run('keys', 'create', '--tenant', 'acme', '--role', 'submitter', '--name', 'shop');
    expect(created).toEqual({ code: 0, stdout: expect.stringMatching(/^rb_\S+\n$/), stderr: '' });
    const secret = created.stdout.trim();
    project.env.PORT = '0';
    const server = project.spawn('start');
    const { url, roles } = await server.ready();
    const status = async () =>
      (await fetch(`${url}/v1/runs`, { headers: { authorization: `Bearer ${secret}` } })).status;

    expect(roles).toEqual(['api', 'turn', 'tool', 'reconciler']);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await status()).toBe(200);
    const keys = await project.json('keys', 'list');
    expect(JSON.stringify(keys)).not.toContain(secret);
    await project.run('keys', 'revoke', keys.data[0].id);
    expect(await status()).toBe(401);
    expect(await server.stop('SIGINT')).toMatchObject({ code: 0, stdout: '' });
  });

  test('runs a task that `run` was waiting on, and opens no port for workers', async () => {
    const { project, model } = await supportProject();
    await project.useDatabase();
    model.says('Hello there.');
    const waiting = project.spawn('run', 'Hello');
    await waiting.line('stderr', /still queued: `readback start` must be running/);

    expect(await project.spawn('start', '--roles', 'turn,tool').ready()).toMatchObject({ url: null });
    expect(await waiting.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('│ Hello there.') });
  });

  test('starts and stops while Redis is down', async () => {
    const { project } = await supportProject();
    await project.useDatabase();
    await using redis = await startRedis();
    await redis.halt();
    project.env.REDIS_URL = redis.url.replace('//', '//:hunter2@');
    const server = project.spawn('start', '--port', '0');
    await server.ready();

    expect(await project.run('run', 'Hello', '--no-wait')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Status +queued/),
    });
    const { code, stderr } = await server.stop();
    expect(code).toBe(0);
    expect(stderr).toContain('Redis cannot be reached');
    expect(stderr).not.toContain('hunter2');
  });

  async function stuckInATool(shutdownGraceMs: number) {
    const { project, model } = await supportProject(`{
      config: { shutdownGraceMs: ${shutdownGraceMs} },
      getOrder: { timeoutMs: 600_000, run: () => new Promise(() => setInterval(() => console.log('stuck'), 10)) },
    }`);
    await project.useDatabase();
    model.calls('get_order', { order_id: 'A1' });
    await project.run('run', 'Hello', '--no-wait', ...CUSTOMER);
    const server = project.spawn('start', '--roles', 'turn,tool');
    await server.line('stdout', /stuck/);
    return server;
  }

  test('hands over a tool that ignores its signal, and exits 0', async () => {
    const server = await stuckInATool(100);
    expect(await server.stop()).toMatchObject({ code: 0, stderr: expect.stringContaining('handing over') });
  });

  test('exits on a later signal, though not on the echo of one', async () => {
    const server = await stuckInATool(600_000);
    server.child.kill('SIGTERM');
    server.child.kill('SIGINT');
    await server.line('stderr', /"msg":"stopping"/);
    const insisting = setInterval(() => server.child.kill('SIGTERM'), 100);
    expect(await server.ended.finally(() => clearInterval(insisting))).toMatchObject({ code: 143 });
  });

  test.each([
    ['unhandledRejection', "void Promise.reject(new Error('card ' + 4242 * 10001))"],
    ['uncaughtException', 'setImmediate(() => { throw { card: 4242 * 10001 }; })'],
  ])("logs a tool's %s without its payload, and exits 1", async (reason, mistake) => {
    const { project, model } = await supportProject(`{ getOrder: { run() { ${mistake}; return {}; } } }`);
    await project.useDatabase();
    model.calls('get_order', { order_id: 'A1' }).says('Done.');
    await project.run('run', 'Hello', '--no-wait', ...CUSTOMER);

    const { code, stdout, stderr } = await project.run('start', '--roles', 'turn,tool');

    expect(code).toBe(1);
    const logs = stderr
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(logs).toContainEqual(expect.objectContaining({ level: 'error', reason }));
    expect(stdout + stderr).not.toContain('42424242');
  });

  test('names a role or a tool that does not exist', async () => {
    const { project } = await supportProject();
    await project.useDatabase();
    expect(await project.refusal('start', '--roles', 'cook')).toMatch(/no role "cook"/);
    expect(await project.refusal('start', '--roles', 'tool', '--tools', 'bake')).toMatch(/no tool named "bake"/);
  });
});
