import { describe, expect, test } from 'vitest';
import { CUSTOMER, noServers, SLOW, supportProject } from '../cli/project.ts';

const jsonl = (...lines: unknown[]): string =>
  lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join('');
const parsed = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe.skipIf(noServers)('readback run --file', SLOW, () => {
  test('says what became of each line, and doubles none when the file is repaired and run again', async () => {
    const { project } = await supportProject();
    await project.useDatabase();
    const own = { input: 'Two.', tenant: 'globex', idempotencyKey: 'k', actor: { id: 'C-9' } };
    const long = '{"input":"Four.","metadata":{"n":9007199254740993}}';
    const lines = [
      { input: 'One.' },
      own,
      '',
      '{"input":"Three.',
      { input: 'One.' },
      { ...own, input: 'Other.' },
      long,
    ];
    project.write('tasks.jsonl', jsonl(...lines));

    const first = await project.run('run', '--file', 'tasks.jsonl', '--json', ...CUSTOMER);

    const results = parsed(first.stdout);
    expect(results).toMatchObject([
      { line: 1, outcome: 'created', tenant: 'acme' },
      { line: 2, outcome: 'created', tenant: 'globex', idempotencyKey: 'k' },
      { line: 4, outcome: 'refused', message: expect.stringContaining('not valid JSON') },
      { line: 5, outcome: 'repeat', repeatOf: 1, runId: results[0].runId },
      { line: 6, outcome: 'refused', code: 'idempotency_key_reused' },
      { line: 7, outcome: 'refused', message: expect.stringContaining('cannot be kept exactly') },
    ]);
    expect(first.stderr).toMatch(/^Line 4: .*\nLine 5: .*\nLine 6: .*\nLine 7: .*\n2 created, 0 already there, 1 rep/);
    expect(first.code).toBe(2);

    project.write('tasks.jsonl', `\uFEFF${jsonl({ input: 'Three.' }, own, ' { "input": "One." }')}`.trimEnd());
    expect(await project.run('run', '--file', 'tasks.jsonl', ...CUSTOMER)).toEqual({
      code: 0,
      stdout: '1 created, 2 already there, 0 repeated, 0 refused.\n',
      stderr: '',
    });
    const otherBatch = await project.run('run', '--file', 'tasks.jsonl', '--key', 'tuesday', ...CUSTOMER);
    expect(otherBatch.stdout).toContain('2 created, 1 already there');
  });

  test('an interrupted stream has stored what it reported, and goes on from there', async () => {
    const { project } = await supportProject();
    await project.useDatabase();
    const tasks = Array.from({ length: 1_500 }, (_, at) => ({ input: `Task ${at}.` }));

    const interrupted = project.spawn('run', '--file', '-', '--json');
    interrupted.child.stdin.write(jsonl(...tasks.slice(0, 100)));
    await interrupted.line('stdout', /"line":100,/);
    expect(await interrupted.stop('SIGINT')).toMatchObject({ code: 1, stderr: expect.stringContaining('again') });

    const again = project.spawn('run', '--file', '-');
    again.child.stdin.end(jsonl(...tasks));
    expect(await again.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('1400 created, 100 already') });
  });
});

test('on an embedded database, readback run --file runs the tasks too', SLOW, async () => {
  const { project, model } = await supportProject();
  model.says('Done.').says('Done.');
  project.write('tasks.jsonl', jsonl({ input: 'One.' }, { input: 'Two.' }));

  expect(await project.run('run', '--file', 'tasks.jsonl', '--data', 'data')).toEqual({
    code: 0,
    stdout: '2 created, 0 already there, 0 repeated, 0 refused.\nRuns: 2 answered.\n',
    stderr: '',
  });
});
