import { execFile, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { startScriptedModel } from '@readback/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startShop } from '../../examples/returns/shop/shop.ts';
import { noServers, Project, SLOW } from '../cli/project.ts';
import { startRedis } from '../support/servers.ts';

const inExample = (name: string) => join(import.meta.dirname, '../../examples/upstream', name);

test.skipIf(noServers)(
  'a ticket that is handed over twice makes one refund, and the helpdesk hears of it',
  SLOW,
  async () => {
    await using model = await startScriptedModel();
    await using redis = await startRedis();
    const shop = await startShop();
    onTestFinished(shop.close);
    const project = new Project();
    await project.useDatabase();
    const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;
    const env = Object.assign(project.env, { REDIS_URL: redis.url, SHOP_URL: shop.url, WEBHOOK_SECRET });

    const receiver = spawn(process.execPath, [inExample('receive.ts')], { env: { ...env, PORT: '0' } });
    onTestFinished(() => void receiver.kill());
    const heard = createInterface(receiver.stdout)[Symbol.asyncIterator]();
    env.WEBHOOK_URL = (await heard.next()).value.split(' ').at(-1);
    expect((await fetch(env.WEBHOOK_URL, { method: 'POST', body: '{}' })).status).toBe(401);

    const order_id = 'ORD-43';
    model
      .calls('get_order', { order_id })
      .calls('check_return_eligibility', { order_id, reason: 'unwanted' })
      .calls('issue_refund', { order_id, cents: 1_500 })
      .says('Done.');
    const args = [inExample('produce.ts'), 'ticket-981', 'C-17', 'Please refund ORD-43.'];
    await Promise.all([1, 2].map(() => promisify(execFile)(process.execPath, args, { env })));
    project.write(
      'readback.config.ts',
      `import config from ${JSON.stringify(inExample('readback.config.ts'))};
     export default { ...config, anthropic: ${JSON.stringify(model.clientOptions)} };`,
    );
    const server = project.spawn('start', '--port', '0');

    expect(JSON.parse((await heard.next()).value)).toEqual({
      ticket: 'ticket-981',
      status: 'answered',
      reply: 'This request was answered. 1 change was applied.',
    });
    expect((await project.json('runs')).data).toHaveLength(1);
    expect(shop.data.refunds).toHaveLength(1);
    await server.stop();
  },
);
