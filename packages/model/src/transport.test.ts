import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { calls, end, HELLO, modelWith, request, SSE, says, serve, sse, start } from '../test/support.ts';

const BROKEN = { kind: 'passing', reason: 'broken_stream' };
const UNREACHABLE = { kind: 'passing', reason: 'unreachable' };
const BEGUN = sse(start(), says(0, 'Hel').slice(0, -1));
const hello = (_, res) => res.writeHead(200, SSE).end(HELLO);

describe.each([
  ['our transport', {}],
  ["the SDK's fetch", { fetchOptions: {} }],
])('over %s', (_, options) => {
  /** Begins a request and hands over the server's end of it. */
  async function begin(overrides = {}, idleMs = undefined) {
    const { server, baseURL } = await serve();
    const outcome = modelWith({ baseURL, ...options }, idleMs).ask(request(overrides));
    const [, res] = await once(server, 'request');
    return { outcome, res, closed: once(res, 'close') };
  }

  test('silence before the headers ends the try', async () => {
    const { baseURL } = await serve(() => {});

    expect(await modelWith({ baseURL, ...options }, 50).ask(request())).toMatchObject(UNREACHABLE);
  });

  test('silence in the stream ends the try and frees the socket', async () => {
    const { outcome, res, closed } = await begin({}, 1500);
    res.writeHead(200, SSE).write(BEGUN);

    expect(await outcome).toMatchObject({ ...BROKEN, usage: { inputTokens: 10 } });
    await closed;
  });

  test('an abort before the headers frees the socket', async () => {
    const controller = new AbortController();
    const { outcome, closed } = await begin({ signal: controller.signal });
    controller.abort();

    expect(await outcome).toMatchObject(BROKEN);
    await closed;
  });

  test('an abort in the stream frees the socket and keeps the usage', async () => {
    const controller = new AbortController();
    const { outcome, res, closed } = await begin({ signal: controller.signal, onText: () => controller.abort() });
    res.writeHead(200, SSE).write(BEGUN);

    expect(await outcome).toMatchObject({ ...BROKEN, usage: { inputTokens: 10 } });
    await closed;
  });

  test('a hang-up before the headers means that the API was not reached', async () => {
    const { outcome, res } = await begin();
    res.destroy();

    expect(await outcome).toMatchObject(UNREACHABLE);
  });
});

test.each([
  ['ends', (res, bytes) => res.end(bytes)],
  ['hangs up', (res, bytes) => res.write(bytes, () => res.destroy())],
])('a server that %s at any byte before the last gives no reply', async (_, stop) => {
  const whole = Buffer.from(
    sse(start(), says(0, '👋'), calls(1, '{"cents":15', '00}'), end({ stop_reason: 'tool_use' })),
  );
  let length = 0;
  const { baseURL } = await serve((_, res) => {
    res.writeHead(200, SSE).flushHeaders();
    stop(res, whole.subarray(0, length));
  });
  const model = modelWith({ baseURL });

  for (; length < whole.length; length++) {
    const inputTokens = length < sse(start()).length ? 0 : 10;
    expect(await model.ask(request()), `cut at ${length}`).toMatchObject({ ...BROKEN, usage: { inputTokens } });
  }
  expect((await model.ask(request())).reply.content).toMatchObject([{ text: '👋' }, { input: { cents: 1500 } }]);
});

test('the key and the body arrive, and connections are used again', async () => {
  const seen = [];
  const { baseURL } = await serve(async (req, res) => {
    seen.push({ socket: req.socket, url: req.url, key: req.headers.authorization, body: JSON.parse(await text(req)) });
    hello(req, res);
  });
  const model = modelWith({ baseURL: `${baseURL}/gateway` });
  const messages = [{ role: 'user', content: 'Grüße 👋' }];

  for (let i = 0; i < 6; i++) expect((await model.ask(request({ messages }))).kind).toBe('reply');

  expect(seen[0]).toMatchObject({ url: '/gateway/v1/messages', key: 'Bearer test-key', body: { messages } });
  expect(new Set(seen.map(({ socket }) => socket)).size).toBeLessThan(3);
});

test('requests do not wait for one another', async () => {
  const held = [];
  const { baseURL } = await serve((req, res) => {
    if (held.push(res) === 100) for (const each of held) hello(req, each);
  });
  const model = modelWith({ baseURL });

  const outcomes = await Promise.all(Array.from({ length: 100 }, () => model.ask(request())));

  expect(outcomes.filter(({ kind }) => kind === 'reply')).toHaveLength(100);
});

test('a redirect is not followed', async () => {
  const elsewhere = vi.fn(hello);
  const other = await serve(elsewhere);
  const { baseURL } = await serve((_, res) => res.writeHead(307, { location: other.baseURL }).end());

  expect(await modelWith({ baseURL }).ask(request())).toMatchObject({ kind: 'lasting', reason: 'unreachable' });
  expect(elsewhere).not.toHaveBeenCalled();
});

test('closing the model ends a request in flight', async () => {
  const { baseURL } = await serve((_, res) => res.writeHead(200, SSE).write(BEGUN));
  const model = modelWith({ baseURL });

  expect(await model.ask(request({ onText: () => model.close() }))).toMatchObject(BROKEN);
});

test('middleware gets a whole Response', async () => {
  const { baseURL } = await serve(hello);
  const middleware = [async (req, next) => (await next(req)).clone()];

  expect((await modelWith({ baseURL, middleware }).ask(request())).kind).toBe('reply');
});

describe('with a proxy', () => {
  /** The proxy notes each request or tunnel, and serves it itself. `0.0.0.0` names our server without counting as loopback. */
  async function askThrough(variable, origin, noProxy = '') {
    const api = await serve(hello);
    const carried = [];
    const proxy = await serve((req, res) => {
      carried.push(new URL(req.url).hostname);
      hello(req, res);
    });
    proxy.server.on('connect', (req, socket) => {
      carried.push(req.url.replace(`:${api.port}`, ''));
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      api.server.emit('connection', socket);
    });
    onTestFinished(() => vi.unstubAllEnvs());
    for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
    vi.stubEnv(variable, proxy.baseURL);
    vi.stubEnv('NO_PROXY', noProxy);
    const { kind } = await modelWith({ baseURL: `${origin}:${api.port}` }).ask(request());
    return { kind, carried };
  }

  test('HTTP_PROXY carries the request', async () => {
    expect(await askThrough('HTTP_PROXY', 'http://0.0.0.0')).toEqual({ kind: 'reply', carried: ['0.0.0.0'] });
  });

  test('HTTPS_PROXY carries it, and a peer without TLS gets nothing', async () => {
    expect(await askThrough('HTTPS_PROXY', 'https://0.0.0.0')).toEqual({ kind: 'passing', carried: ['0.0.0.0'] });
  });

  test('NO_PROXY goes around it', async () => {
    expect(await askThrough('HTTP_PROXY', 'http://0.0.0.0', '0.0.0.0')).toEqual({ kind: 'reply', carried: [] });
  });

  test('a loopback address goes around it', async () => {
    expect(await askThrough('HTTP_PROXY', 'http://127.0.0.1')).toEqual({ kind: 'reply', carried: [] });
  });
});
