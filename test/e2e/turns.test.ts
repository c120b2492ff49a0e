import { text, toolUse } from '@readback/testing';
import type { RunView, TurnView } from 'readback';
import { expect, test } from 'vitest';
import { eventually, read, refund, startApp, WAIT } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const IMAGE = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: PIXEL } };

const outline = (turns: TurnView[]) => turns.map((turn) => `${turn.outcome ?? turn.kind}: ${turn.text}`);

function expectUsageToAddUp(turns: TurnView[], { usage }: RunView): void {
  for (const field of ['inputTokens', 'outputTokens', 'cacheReadTokens', 'cacheWriteTokens', 'usd']) {
    const sum = turns.reduce((total, turn) => total + (turn.usage?.[field] ?? 0), 0);
    expect(sum, field).toBeCloseTo(usage[field], 8);
  }
}

describeOneMode("a run's turns", (mode) => {
  test('give each input and each request to the model in order, and add up to its usage', async () => {
    await using app = await startApp(mode);
    const usage = { cache_read_input_tokens: 11, cache_creation_input_tokens: 7 };
    app.model
      .fails(529, 'overloaded_error')
      .replies({ content: [text('Cut sh')], stopReason: 'max_tokens' })
      .replies({ content: [text('Looking.'), toolUse(...read('A1')), toolUse(...refund('A1'))], usage })
      .replies({ content: [] })
      .says('Refunded.')
      .calls(...read('A2'))
      .says('Delivered.');
    const run = await app.followUp(await app.runToEnd('Refund A1.'), [text('And A2?'), IMAGE, text('See this.')]);

    const turns = await app.desk.runs.turns(run.id);

    expect(outline(turns)).toEqual([
      'input: Refund A1.',
      'discarded: ',
      'discarded: ',
      'stored: Looking.',
      'discarded: ',
      'stored: Refunded.',
      'input: And A2?\n\nSee this.',
      'stored: ',
      'stored: Delivered.',
    ]);
    expectUsageToAddUp(turns, run);
    expect(turns[2].usage.usd).toBeGreaterThan(0);
    expect(turns[3].usage).toMatchObject({ cacheReadTokens: 11, cacheWriteTokens: 7 });
    const times = turns.flatMap((turn) => turn.at ?? [turn.startedAt, turn.endedAt]);
    expect(times).toEqual(times.toSorted());
    expect(turns[6].attachments).toBe(1);
    expect(JSON.stringify(turns)).not.toContain(PIXEL);

    const [order, write, later] = run.calls.map(({ id }) => id);
    expect(turns[3].calls).toMatchObject([
      { id: order, kind: 'read', needs: [], trail: [{ kind: 'attempt' }] },
      { id: write, kind: 'write', needs: [order] },
    ]);
    expect(turns[3].calls[1].phases.map(({ status }) => status)).toEqual(['waiting', 'queued', 'running', 'verified']);
    expect(turns[7].calls).toMatchObject([{ id: later }]);

    await app.desk.runs.erase(run.id);
    expect(await app.desk.runs.turns(run.id)).toEqual(
      turns.map((turn) => ({ ...turn, text: '', ...(turn.kind === 'input' && { attachments: 0 }) })),
    );
  });

  test('show the request under way, which a cancel discards', async () => {
    await using app = await startApp(mode);
    app.model.hangs();
    const { id } = await app.submit();
    const underWay = await eventually(async () => {
      const [, turn] = await app.desk.runs.turns(id);
      expect(turn).toMatchObject({ outcome: 'under_way', attempt: 1, endedAt: null });
      return turn;
    });

    await app.desk.runs.cancel(id, WAIT);

    expect((await app.desk.runs.turns(id)).slice(1)).toEqual([
      { ...underWay, outcome: 'discarded', endedAt: expect.any(String) },
    ]);
  });

  test('give a follow-up that comes straight after tool results, without those', async () => {
    await using app = await startApp(mode, { agent: { askUser: true } });
    app.model.calls('ask_user', { question: 'Which order?' }).says('Thanks.');
    const run = await app.followUp(await app.runToEnd('Refund it.'), 'A1.');

    expect(outline(await app.desk.runs.turns(run.id))).toEqual([
      'input: Refund it.',
      'stored: ',
      'input: A1.',
      'stored: Thanks.',
    ]);
  });

  test("give the input of a run that no worker has taken, and nothing of another tenant's", async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    const { id, createdAt } = await app.submit('Anyone?');

    expect(await app.desk.runs.turns(id)).toEqual([{ kind: 'input', at: createdAt, text: 'Anyone?', attachments: 0 }]);
    await expect(app.readback.tenant('globex').runs.turns(id)).rejects.toMatchObject({ code: 'not_found' });
  });

  test('have no cost when the model has no known price', async () => {
    await using app = await startApp(mode, { agent: { model: 'claude-unlisted' } });
    app.model.says('Hello.');
    const run = await app.runToEnd();

    expect((await app.desk.runs.turns(run.id))[1].usage).toMatchObject({ usd: null });
  });
});

describeOneMode('the list of agents', (mode) => {
  test('gives their tools, and no system prompt', async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    const description = expect.any(String);

    expect(await app.desk.agents.list()).toEqual([
      {
        name: 'support',
        model: 'claude-sonnet-5-6',
        tools: [
          { name: 'get_order', kind: 'read', description },
          { name: 'issue_refund', kind: 'write', description },
        ],
      },
    ]);
  });
});
