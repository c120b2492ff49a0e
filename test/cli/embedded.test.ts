import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CUSTOMER, SLOW, supportProject } from './project.ts';

const DATA = ['--data', 'data'];

test('`dev` prints a request that works, and keeps its keys and runs over a restart', SLOW, async () => {
  const { project, model } = await supportProject();
  model.says('Hello there.');
  const dev = project.spawn('dev', '--port', '0');
  const curl = await dev.line('stdout', /^curl /);
  const [url, authorization, contentType, body] = curl.split("'").filter((_, at) => at % 2 === 1);
  const headers = Object.fromEntries([authorization, contentType].map((header) => header.split(': ')));

  const run = await (await fetch(url, { method: 'POST', headers, body })).json();

  expect(run).toMatchObject({ tenant: 'dev', status: 'answered', text: 'Hello there.' });
  const keys = (await dev.line('stdout', /#\/sign-in\?keys=/)).split('=')[1].split(',');
  const session = await fetch(new URL('/v1/session', url), { method: 'POST', headers, body: JSON.stringify({ keys }) });
  expect((await session.json()).identities).toMatchObject([
    { role: 'approver', tenant: 'dev' },
    { role: 'operator', tenant: null },
    { role: 'submitter', tenant: 'dev' },
  ]);
  expect(readFileSync(join(project.folder, '.readback/.gitignore'), 'utf8')).toBe('*\n');
  expect(await project.refusal('runs', '--data', '.readback')).toMatch(/in use by another process/);
  dev.child.kill('SIGINT');
  expect(await dev.stop('SIGTERM')).toMatchObject({ code: 0, stderr: expect.stringMatching(/info +stopping/) });

  const again = await project.spawn('dev', '--port', '0').line('stdout', /^curl /);
  expect(again).toContain(authorization);
  expect((await fetch(new URL(`/v1/runs/${run.id}`, again.split("'")[1]), { headers })).status).toBe(200);
});

test('`dev` replaces a kept operator key that does not span tenants', SLOW, async () => {
  const { project } = await supportProject();
  const old = await project.json('keys', 'create', '--tenant', 'dev', '--role', 'operator', '--name', 'old', ...DATA);
  project.write('data/dev-keys.json', JSON.stringify({ [old.id]: old.secret }));

  const line = await project.spawn('dev', '--port', '0', '--json', ...DATA).line('stdout', /"consoleUrl"/);
  const [, url, operator] = line.match(/"consoleUrl": ?"(.+?)#\/sign-in\?keys=.+?,(.+?),/);

  expect(operator).not.toBe(old.secret);
  expect((await fetch(`${url}v1/workers`, { headers: { Authorization: `Bearer ${operator}` } })).status).toBe(200);
});

test('a refund is held for approval, and made once `approve` has run', SLOW, async () => {
  const { project, model, shop } = await supportProject();
  model.calls('get_order', { order_id: 'A1' }).calls('issue_refund', { order_id: 'A1', cents: 5_000 }).says('Done.');

  const held = await project.run('run', 'Refund A1.', ...CUSTOMER, ...DATA);
  expect(held).toMatchObject({ code: 2, stdout: expect.stringMatching(/Status +awaiting_approval/) });
  expect(shop.refunds).toEqual([]);

  const id = held.stdout.match(/readback approvals show (\S+)/)?.[1] ?? '';
  const approved = await project.run('approvals', 'approve', id, '--actor', 'manager', ...DATA);
  expect(approved).toMatchObject({ code: 0, stderr: expect.stringContaining('The run is answered.') });
  expect(shop.refunds).toMatchObject([{ order_id: 'A1', cents: 5_000 }]);
});
