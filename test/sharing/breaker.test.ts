import { Rejected, Unavailable } from 'readback';
import { expect, test } from 'vitest';
import { eventually, refund, startApp } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { script, startRefunds, writes } from '../writes/play.ts';
import { allEnded, callsNamedTool, lookup, many } from './support.ts';

const opened = (app) => eventually(() => expect(app.logs.map(({ msg }) => msg)).toContain('a breaker opened'));

describeOneMode('a breaker', (mode) => {
  test('makes calls wait, leaves other tools alone, and is closed by a probe', async () => {
    const service = { isUp: false, calls: 0 };
    function run() {
      service.calls++;
      if (!service.isUp) throw new Unavailable('down');
      return {};
    }
    const tools = [lookup('flaky', run), lookup('steady', () => ({}))];
    const options = { tools, config: { backoffMs: 50, toolAttempts: 100 } };
    await using app = await startApp(mode, options);
    if (mode !== 'embedded') await app.startPeer(options);
    app.model.otherwise(callsNamedTool);
    const runs = await many(20, () => app.submit('flaky'));
    await opened(app);
    for (const run of runs) await app.until(run, { blockedOn: { reason: 'breaker', tool: 'flaky' } });

    const [callsBefore, since] = [service.calls, Date.now()];
    expect((await app.runToEnd('steady')).status).toBe('answered');
    await eventually(() => expect(service.calls).toBeGreaterThan(callsBefore));
    expect(service.calls - callsBefore).toBeLessThanOrEqual(1 + (Date.now() - since) / 500);
    service.isUp = true;

    expect(await allEnded(app, runs)).toEqual(Array(20).fill('answered'));
    expect(app.logs.map(({ msg }) => msg)).toContain('a breaker closed');
  });

  test('stays closed for a destination that answers with refusals', async () => {
    const refuse = () => Promise.reject(new Rejected('No.'));
    await using app = await startApp(mode, { tools: [lookup('strict', refuse)] });
    app.model.otherwise(callsNamedTool);

    await allEnded(app, await many(30, () => app.submit('strict')));

    expect(app.logs.map(({ msg }) => msg)).not.toContain('a breaker opened');
  });

  test('lets read-backs go on, also of a write that could be sent again', async () => {
    const issueRefund = { needs: [], resource: undefined, dedupesForMs: 3_600_000 };
    await using app = await startRefunds(mode, issueRefund, { config: { backoffMs: 200, toolAttempts: 100 } });
    const land = app.shop.applyNextRefundLate();
    const readBacksWork = app.shop.failReadBacks();
    const inDoubt = await app.submit(script([refund('A1')]));
    await app.until(inDoubt, { status: 'reconciling' });
    app.shop.refuseRefunds(503);
    await many(20, () => app.submit(script([refund('A2')])));
    await opened(app);

    const asked = app.shop.readBacks.length;
    readBacksWork();
    await eventually(() => expect(app.shop.readBacks.length).toBeGreaterThan(asked + 1));
    land();

    expect(writes(await app.wait(inDoubt))).toEqual(['verified']);
    expect(app.shop.refunds).toHaveLength(1);
  });
});

describeOneMode('a tool that hangs', (mode) => {
  test('takes nothing from the others, also in the same tenant', async () => {
    const tools = [lookup('stuck', () => new Promise(() => {}), { timeoutMs: 600_000 }), lookup('steady', () => ({}))];
    await using app = await startApp(mode, { tools });
    app.model.otherwise(callsNamedTool);
    await many(300, () => app.submit('stuck'));

    expect(await allEnded(app, await many(5, () => app.submit('steady')))).toEqual(Array(5).fill('answered'));
  });
});
