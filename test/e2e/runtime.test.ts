import { inspect } from 'node:util';
import { readTool } from 'readback';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { eventually, read, refund, startApp, statuses, task } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';

describeOneMode('a running Readback', (mode) => {
  test('works with a lease that does not divide evenly', async () => {
    await using app = await startApp(mode, { config: { leaseMs: 5_003 } });
    app.model.callsAll(read('A1'), refund('A1')).says('Refunded.');
    app.shop.applyNextRefundThenHangUp();

    expect(statuses(await app.runToEnd())).toEqual(['completed', 'verified']);
    expect(app.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test.each([
    ['an error', Object.assign(new Error('card 4111', { cause: new Error('card 4111') }), { body: 'card 4111' })],
    ['an error of several lines', new Error('declined\n    at card 4111')],
    ['a string', 'card 4111'],
  ])("tells a user's logger that a tool threw %s, and not what it said", async (_, thrown) => {
    await using app = await startApp(mode, { getOrder: { run: () => Promise.reject(thrown) } });
    app.model.callsAll(read('A1')).says('Sorry.');

    const run = await app.runToEnd();

    expect(app.logs).toContainEqual(expect.objectContaining({ runId: run.id, err: expect.anything() }));
    expect(inspect(app.logs, { depth: null, showHidden: true })).not.toContain('card 4111');
  });

  test('ends a wait when it stops, with the run as it stands', async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    const waiting = app.desk.runs.submit(task(), { waitMs: 600_000 });
    await eventually(async () => expect((await app.desk.runs.list({})).data).toHaveLength(1));

    await app.readback.stop();

    expect((await waiting).status).toBe('queued');
  });
});

describeModes('many tools', (mode) => {
  test('draw no warning from Node', async () => {
    const warn = vi.spyOn(process, 'emitWarning');
    onTestFinished(() => warn.mockRestore());
    const shape = { description: 'A tool.', input: z.object({}), output: z.null(), authorize: () => true };
    const tools = Array.from({ length: 12 }, (_, n) => readTool({ ...shape, name: `tool_${n}`, run: () => null }));
    await using app = await startApp(mode, { tools });
    app.model.callsAll(...tools.map(({ name }) => [name, {}])).says('Done.');

    expect((await app.runToEnd()).status).toBe('answered');
    expect(warn).not.toHaveBeenCalled();
  });
});
