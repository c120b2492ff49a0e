import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { modelWith, outcomeOf, request, serve, sse, start } from '../test/support.ts';

async function answeredWith(status, error = {}, headers = {}) {
  const { baseURL } = await serve((_, res) => {
    res.writeHead(status, { 'content-type': 'application/json', 'request-id': 'req_1', ...headers });
    res.end(JSON.stringify({ type: 'error', error: { message: 'No.', ...error } }));
  });
  return modelWith({ baseURL }).ask(request());
}

test.each([
  [408, {}, 'server_error'],
  [409, {}, 'server_error'],
  [429, {}, 'rate_limited'],
  [500, {}, 'server_error'],
  [504, {}, 'server_error'],
  [529, {}, 'overloaded'],
  [400, { 'x-should-retry': 'true' }, 'server_error'],
])('%i with %j passes, as %s', async (status, headers, reason) => {
  const outcome = await answeredWith(status, {}, headers);

  expect(outcome).toMatchObject({ kind: 'passing', reason, retryAfterMs: null, requestId: 'req_1' });
});

test.each([
  [400, {}, 'bad_request'],
  [407, {}, 'unreachable'],
  [400, { message: 'prompt is too long: 9 tokens > 8 maximum' }, 'prompt_too_long'],
  [400, { message: 'You have reached your specified API usage limits.' }, 'spend_limit'],
  [401, {}, 'bad_credentials'],
  [402, {}, 'spend_limit'],
  [403, {}, 'bad_credentials'],
  [404, {}, 'unknown_model'],
  [413, {}, 'prompt_too_long'],
  [429, { details: { error_code: 'enforced_spend_limit_reached' } }, 'spend_limit'],
  [429, { details: { error_code: 'contract_spend_limit_reached' } }, 'spend_limit'],
])('%i with %j lasts, as %s', async (status, error, reason) => {
  expect(await answeredWith(status, error)).toMatchObject({ kind: 'lasting', reason, detail: error.message ?? 'No.' });
});

test('x-should-retry can make a server error last, without blaming the request', async () => {
  const outcome = await answeredWith(500, {}, { 'x-should-retry': 'false' });

  expect(outcome).toMatchObject({ kind: 'lasting', reason: 'server_error' });
});

test.each([
  [{ 'retry-after': '2' }, 2000],
  [{ 'retry-after': '2', 'retry-after-ms': '250.5' }, 251],
  [{ 'retry-after': new Date(0).toUTCString() }, 0],
  [{ 'retry-after': '-1' }, null],
  [{ 'retry-after': 'soon' }, null],
])('%j asks for a wait of %s ms', async (headers, retryAfterMs) => {
  expect(await answeredWith(429, {}, headers)).toMatchObject({ retryAfterMs });
});

test('a detail is cut short and made fit to store', async () => {
  const { detail } = await answeredWith(400, { message: `\0${'😀'.repeat(400)}` });

  expect(detail).toBe(`\uFFFD${'😀'.repeat(249)}\uFFFD`);
});

test.each([
  ['overloaded_error', 'overloaded'],
  ['rate_limit_error', 'rate_limited'],
  ['api_error', 'server_error'],
  ['novel_error', 'server_error'],
  ['invalid_request_error', 'bad_request'],
  ['billing_error', 'spend_limit'],
])('%s inside a stream is %s, and its tokens count', async (type, reason) => {
  const outcome = await outcomeOf(sse(start(), { type: 'error', error: { type, message: 'No.' } }));

  expect(outcome).toMatchObject({ reason, requestId: 'req_1', usage: { inputTokens: 10 } });
});

test("a gateway's HTML page is classified by its status", async () => {
  const { baseURL } = await serve((_, res) => res.writeHead(502).end('<h1>Bad gateway</h1>'));

  expect(await modelWith({ baseURL }).ask(request())).toMatchObject({ kind: 'passing', reason: 'server_error' });
});

test('a missing key shows when the model is asked, not when it is created', async () => {
  const empty = mkdtempSync(join(tmpdir(), 'readback-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(empty, { recursive: true });
  });
  for (const name of Object.keys(process.env)) if (name.startsWith('ANTHROPIC_')) vi.stubEnv(name, undefined);
  vi.stubEnv('ANTHROPIC_CONFIG_DIR', empty);
  const fetch = vi.fn();

  const outcome = await modelWith({ apiKey: undefined, fetch }).ask(request());

  expect(outcome).toMatchObject({ kind: 'lasting', reason: 'bad_credentials' });
  expect(fetch).not.toHaveBeenCalled();
});

test('a key that cannot be sent is a lasting failure that does not quote it', async () => {
  const outcome = await modelWith({ apiKey: 'secret\nkey', fetch: vi.fn() }).ask(request());

  expect(outcome).toMatchObject({ kind: 'lasting', detail: expect.not.stringContaining('secret') });
});
