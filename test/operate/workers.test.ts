import { hostname } from 'node:os';
import { WORKER_EXPIRES_MS } from '@readback/ledger';
import { expect, test } from 'vitest';
import { eventually, startApp } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';
import { shopTools } from '../support/tools.ts';

const NO_ROLES = { start: { roles: [] } };

function suite(mode) {
  test("lists each process's roles, tools and versions until it stops, and not to a tenant", async () => {
    await using app = await startApp(mode, NO_ROLES);
    const issueRefund = { version: 2, previous: [shopTools(app.shop.url).issueRefund] };
    const peer = await app.startPeer({ issueRefund, start: { roles: ['tool'], tools: ['issue_refund'] } });

    expect(await app.readback.fleet.workers()).toMatchObject([
      {
        host: hostname(),
        pid: process.pid,
        roles: ['tool'],
        agents: ['support'],
        tools: [
          { name: 'get_order', version: '1', previous: [], takesCalls: false },
          { name: 'issue_refund', version: '2', previous: ['1'], takesCalls: true },
        ],
      },
    ]);
    await expect(app.desk.fleet.workers()).rejects.toMatchObject({ code: 'forbidden' });

    await peer.stop();
    expect(await app.readback.fleet.workers()).toEqual([]);
  });

  test('drops a process whose heartbeat is old, and takes back one that beats again', async () => {
    await using app = await startApp(mode, NO_ROLES);
    const stopped = await app.startPeer({ start: { roles: ['turn'] } });
    // The row that it would have left, had it been killed.
    await app.storage.sql(
      'insert into readback.workers select gen_random_uuid(), host, pid, version, abilities, started_at, seen_at from readback.workers',
    );
    await stopped.stop();
    await app.startPeer({ start: { roles: ['reconciler'] } });
    const roles = async () => (await app.readback.fleet.workers()).flatMap((worker) => worker.roles);
    expect(await roles()).toEqual(['turn', 'reconciler']);

    await app.storage.sql(`update readback.workers set seen_at = seen_at - ${WORKER_EXPIRES_MS + 1}`);

    expect(await roles()).not.toContain('turn');
    expect((await app.submit()).blockedOn.reason).toBe('no_worker');
    await eventually(async () => expect(await roles()).toEqual(['reconciler']));
    await eventually(async () => expect(await app.storage.sql('select from readback.workers')).toHaveLength(1));
  });
}

describeModes('the registry', suite, ['fleet']);
