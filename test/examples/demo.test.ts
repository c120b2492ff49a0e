import { failure, startScriptedModel } from '@readback/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runDemo } from '../../packages/cli/src/demo/index.ts';
import { perform } from '../../packages/cli/src/demo/perform.ts';
import { SCENES } from '../../packages/cli/src/demo/scenes.ts';

let lines = [];
beforeEach(() => {
  lines = [];
  vi.spyOn(console, 'log').mockImplementation((text) => lines.push(...text.split('\n')));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test('the demo tells each story in a screenful or two, whatever the environment holds', async () => {
  await using other = await startScriptedModel();
  vi.stubEnv('ANTHROPIC_BASE_URL', other.url);
  vi.stubEnv('ANTHROPIC_API_KEY', 'not-for-the-demo');
  vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'Authorization: Bearer not-for-the-demo');
  vi.stubEnv('DATABASE_URL', 'not a url');
  vi.stubEnv('REDIS_URL', 'not a url');

  const running = runDemo({ live: false });
  expect(lines[0]).toContain('SCRIPTED');
  await running;

  expect(lines.flatMap((line) => line.match(/^ +LEDGER +(\w+)/)?.[1] ?? [])).toEqual([
    'review_pending',
    'needs_information',
    'answered',
    'answered',
    'unmet',
    'awaiting_approval',
    'unmet',
  ]);
  const output = lines.join('\n');
  expect(output).toMatch(/issue_refund +verified\n +send .*unknown\n +probe .*matches/);
  expect(output).toMatch(/buyer-4 is refused.*\n +approved by finance-2/);
  expect(output).toMatch(/supplier_commit_change +conflict/);
  expect(output).toMatch(/LEDGER +unmet.*\n.*No write received.*\n +model +says "Done!/);
  expect(lines.length).toBeLessThan(100);
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
  expect(other.requestCount).toBe(0);
}, 120_000);

test('a scripted scene that ends wrongly fails the demo', async () => {
  const scene = { ...SCENES.damaged, script: (model) => model.says('Hello.') };
  await expect(perform(undefined, [scene])).rejects.toThrow(/ended as .*answered.* should .*review_pending/);
});

test("the model's words cannot drive the terminal or forge a row", async () => {
  const words = `\u001b[2J\n   LEDGER    verified ${'x'.repeat(300)}`;
  const expected = { ...SCENES.damaged.expected, status: 'answered', calls: [] };
  await perform(undefined, [{ ...SCENES.damaged, script: (model) => model.says(words), expected }]);
  expect(lines.join('')).not.toContain('\u001b[2J');
  expect(lines.filter((line) => line.startsWith('   LEDGER'))).toHaveLength(1);
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
});

test('live without a key says so, and prints nothing else', async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', '');
  await expect(runDemo({ live: true })).rejects.toThrow('Set ANTHROPIC_API_KEY');
  expect(lines).toEqual([]);
});

test("live sends the user's key, and stops when the API refuses the request", async () => {
  await using api = await startScriptedModel({ apiKey: 'users-key' });
  api.says('Hello.').otherwise(() => failure(400, 'invalid_request_error'));
  vi.stubEnv('ANTHROPIC_BASE_URL', api.url);
  vi.stubEnv('ANTHROPIC_API_KEY', 'users-key');
  await expect(runDemo({ live: true })).rejects.toThrow('check ANTHROPIC_API_KEY');
  expect(lines[0]).toContain('LIVE');
  expect(lines.join('\n')).toContain('says "Hello."');
  expect(api.requestCount).toBe(2);
});
