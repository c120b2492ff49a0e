import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { SetupError } from 'readback';
import { expect, test } from 'vitest';
import { expectProblem, startApi, TASK } from './api.ts';

const globals = [Request, Response];
/** With no turn worker, a run stays queued. */
const API_ALONE = { embedded: 'memory', roles: ['api'] };

test('without the api role there are just the health routes, which need no key', async () => {
  await using api = await startApi({ embedded: 'memory', roles: ['tool'] });

  expect((await api.withKey().get('/healthz')).status).toBe(200);
  expect(await api.withKey().get('/readyz')).toMatchObject({ status: 200, body: { ledger: true, queues: true } });
  expectProblem(await (await api.as('submitter', 'acme')).post('/v1/runs', TASK), 404, 'not_found', 'api role');
  expect([Request, Response]).toEqual(globals);
});

test('a port in use is a SetupError of one sentence', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address();

  const error = await startApi({ ...API_ALONE, port }).catch((thrown) => thrown);
  other.close();

  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toMatch(new RegExp(`^Port ${port} on 127.0.0.1 is in use[^.]*\\.$`));
});

test('stopping answers waits, finishes uploads, closes idle connections and takes no new ones', async () => {
  // Longer than the test may take, so nothing here is ended by the grace period.
  await using api = await startApi(API_ALONE, { shutdownGraceMs: 600_000 });
  const client = await api.as('submitter', 'acme');
  const idle = connect(Number(new URL(api.readback.url).port), '127.0.0.1');
  const { body: run } = await client.post('/v1/runs', TASK);
  const waiting = await client.begin('GET', `/v1/runs/${run.id}?wait=300`);
  waiting.request.end();
  const uploading = await client.begin('POST', '/v1/runs?wait=300');

  const stopped = api.readback.stop();
  await once(idle, 'close');

  expect(await waiting.answer).toMatchObject({ status: 200, body: { id: run.id, status: 'queued' } });
  await expect(client.get('/healthz')).rejects.toThrow('fetch failed');
  uploading.request.end(JSON.stringify(TASK));
  const { status, headers } = await uploading.answer;
  expect([status, headers.get('connection')]).toEqual([201, 'close']);
  await stopped;
});

test('stopping gives up on a stalled upload after the grace period', async () => {
  await using api = await startApi(API_ALONE, { shutdownGraceMs: 50 });
  const { answer } = await (await api.as('submitter', 'acme')).begin('POST', '/v1/runs');

  await Promise.all([api.readback.stop(), expect(answer).rejects.toThrow('socket hang up')]);
});
