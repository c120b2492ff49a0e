// What the client makes of answers that never reach the API.
import { getEventListeners } from 'node:events';
import { inspect } from 'node:util';
import { createClient } from 'readback/client';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { answer, failure, stall, startProxy } from './proxy.ts';

const CALLER = { key: { secret: 'rb_very-secret' } };
const MORE = { input: 'More.' };

let proxy: Awaited<ReturnType<typeof startProxy>>;
beforeEach(async () => {
  proxy = await startProxy(() => expect.unreachable());
});

const echo = (status) => (passage) => answer(status, {}, JSON.stringify(passage.incoming.rawHeaders).slice(1))(passage);
const garble = ({ incoming }) => incoming.socket.end(incoming.headers.authorization);

test.each([
  ['an error page', echo(502), { code: 'unexpected_response', status: 502 }, 'status 502 and text/html'],
  ['a sign-in page', echo(200), { code: 'unexpected_response', status: 200 }, 'status 200 and text/html'],
  ['what is not HTTP', garble, { code: 'connection_failed', status: null }, 'The connection to http://127.0.0.1'],
  ['silence', stall, { code: 'connection_failed', status: null }, 'no answer within'],
])('%s is a clear error that holds no key', async (what, fault, fields, words) => {
  proxy.next(fault);
  const { runs } = proxy.client(CALLER, { requestTimeoutMs: what === 'silence' ? 20 : undefined });

  const error = await failure(runs.followUp('id', MORE));

  expect(error).toMatchObject({ ...fields, mayBeStored: true });
  expect(error.message).toContain(words);
  expect(inspect(error, { depth: null })).not.toContain('very-secret');
});

test('a follow-up is retried while the connection is refused, since nothing was sent', async () => {
  proxy.close();
  const counted = vi.fn(fetch);

  const error = await failure(proxy.client(CALLER, { fetch: counted, maxRetries: 2 }).runs.followUp('id', MORE));

  expect(error).toMatchObject({ code: 'connection_failed', mayBeStored: false });
  expect(error.message).toContain('ECONNREFUSED');
  expect(counted).toHaveBeenCalledTimes(3);
});

test('a redirect is not followed', async () => {
  const elsewhere = await startProxy(() => expect.unreachable());
  proxy.next(answer(307, { Location: elsewhere.baseUrl }));

  await expect(proxy.client(CALLER).runs.get('id')).rejects.toThrow('a redirect, which is not followed');
  expect([proxy.seen.length, elsewhere.seen.length]).toEqual([1, 0]);
});

test('pauses double with jitter, come on top of Retry-After, and end after maxRetries', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const asks = [undefined, undefined, '20', new Date(60_000).toUTCString()];
  const times = [];
  async function refuse() {
    const ask = asks[times.push(Date.now()) - 1];
    return new Response(null, { status: 503, headers: ask && { 'Retry-After': ask } });
  }
  const { signal } = new AbortController();

  const failed = failure(createClient({ baseUrl: proxy.baseUrl, fetch: refuse }).runs.get('id', { signal }));
  await vi.runAllTimersAsync();

  expect(await failed).toMatchObject({ status: 503, mayBeStored: false });
  expect(times).toHaveLength(6);
  const backoffs = [
    times[1],
    times[2] - times[1],
    times[3] - times[2] - 20_000,
    times[4] - 60_000,
    times[5] - times[4],
  ];
  const shares = backoffs.map((ms, retries) => ms / (500 * 2 ** retries));
  expect(shares.filter((share) => share < 0.5 || share > 1)).toEqual([]);
  expect(new Set(shares).size).toBeGreaterThan(1);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test('a signal ends a pause, and one that has aborted sends nothing', async () => {
  const leaving = new AbortController();
  const refuse = vi.fn(async () => {
    setImmediate(() => leaving.abort('gone'));
    return new Response(null, { status: 429, headers: { 'Retry-After': '600' } });
  });
  const { runs } = proxy.client(CALLER, { fetch: refuse, maxRetryAfterMs: Infinity });

  for (let n = 0; n < 2; n++) expect(await failure(runs.get('id', leaving))).toBe('gone');
  expect(refuse).toHaveBeenCalledOnce();
});

test.each([
  [{ baseUrl: undefined }, 'baseUrl must be an http'],
  [{ baseUrl: 'localhost:8080' }, 'baseUrl must be an http'],
  [{ baseUrl: 'http://me:very-secret@127.0.0.1' }, 'no user name'],
  [{ apiKey: 'rb_very-secret\nmore' }, 'apiKey'],
  [{ apiKey: '' }, 'apiKey'],
  [{ maxRetries: Number.NaN }, 'maxRetries'],
])('the options %j are refused without being quoted', (options, words) => {
  expect(() => proxy.client(CALLER, options)).toThrow(words);
  expect(() => proxy.client(CALLER, options)).not.toThrow('very-secret');
});

test('in a page, the address may be relative', async () => {
  vi.stubGlobal('location', { href: `${proxy.baseUrl}console/` });
  onTestFinished(() => void vi.unstubAllGlobals());
  proxy.next(answer(200, {}, '{"id": "id"}'));

  expect(await createClient({ baseUrl: '..' }).runs.get('id')).toEqual({ id: 'id' });
});
