import { expect, test } from 'vitest';
import { read, refund, startApp, statuses, task } from '../support/app.ts';
import { describeModes, SERVER_MODES } from '../support/modes.ts';
import { startProcess } from '../support/processes.ts';

function suite(mode) {
  test('take a task from HTTP to a verified refund whose reply was lost, then stop cleanly', async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    const processes = await Promise.all(['api', 'turn', 'tool', 'reconciler'].map((role) => startProcess(app, role)));
    const { secret } = await app.readback.keys.create({ name: 'shop', role: 'submitter', tenant: 'acme' });
    async function http(path, body) {
      const headers = { authorization: `Bearer ${secret}`, 'content-type': 'application/json' };
      const request = body ? { method: 'POST', headers, body: JSON.stringify(body) } : { headers };
      return (await fetch(`${processes[0].url}/v1/runs${path}`, request)).json();
    }
    app.model.callsAll(read('A1'), read('B1')).callsAll(refund('A1')).says('Refunded.').says('You are welcome.');
    app.shop.applyNextRefundThenHangUp();

    const { id } = await http('', task('Refund $15 of order A1.'));
    const run = await http(`/${id}?wait=20`);
    await http(`/${id}/messages`, { input: 'Thank you.' });

    expect(run).toMatchObject({ status: 'needs_information', receipts: [{ output: { cents: 1_500 } }] });
    expect(statuses(run)).toEqual(['completed', 'denied', 'verified']);
    expect(await http(`/${id}?wait=20`)).toMatchObject({ status: 'answered', effects: 'applied' });
    expect(app.shop.orderReads).toEqual(['A1']);
    expect(app.shop.refundRequests).toHaveLength(1);
    expect(app.model.requests).toHaveLength(4);
    expect(await Promise.all(processes.map(({ end }) => end('SIGTERM')))).toEqual([0, 0, 0, 0]);
    const logged = processes.flatMap(({ lines }) => lines);
    expect(logged.map((line) => JSON.parse(line).level)).not.toContain('error');
    expect(logged.join()).not.toMatch(new RegExp(`order A1|Refunded|scripted-key|${secret}`));
  });
}

describeModes('api, turn, tool and reconciler as four processes', suite, SERVER_MODES);
