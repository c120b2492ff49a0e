import { describe, expect, test } from 'vitest';
import { expectProblem, shareApi, TASK } from './api.ts';

const api = await shareApi();

test('a new run is a 201 that says where to read it', async () => {
  const { status, headers, body } = await api.submitter.post('/v1/runs', TASK);

  expect(status).toBe(201);
  expect(body).not.toHaveProperty('created');
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  const read = await api.submitter.get(`${headers.get('location')}?wait=20`);
  expect(read.body).toMatchObject({ id: body.id, status: 'answered', text: 'Done.' });
});

describe('Idempotency-Key', () => {
  const submit = (key, task = TASK, client = api.submitter) =>
    client.post('/v1/runs?wait=20', task, { 'Idempotency-Key': key });

  test('a replay, bare or quoted and in any field order, is a 200 with the same run', async () => {
    const { body: run } = await submit('a"1');
    const reordered = { actor: TASK.actor, input: TASK.input, agent: TASK.agent };

    for (const replay of [await submit('a"1', reordered), await submit('"a\\"1"')]) {
      expect([replay.status, replay.body]).toEqual([200, run]);
    }
    expect(api.model.requestCount).toBe(1);
  });

  test('one that is not ASCII is the same key as UTF-8 or as a display string, and refused as other bytes', async () => {
    const { id } = await api.readback.tenant(api.tenant).runs.submit(TASK, { idempotencyKey: 'café' });

    for (const header of [Buffer.from('café').toString('latin1'), '%"caf%c3%a9"']) {
      expect(await submit(header)).toMatchObject({ status: 200, body: { id } });
    }
    for (const header of ['caf\xe9', '%"caf%e9"']) expectProblem(await submit(header), 400, 'invalid_request', 'UTF-8');
  });

  test('duplicates sent at once make one run', async () => {
    const answers = await Promise.all(Array.from({ length: 10 }, () => submit('k')));

    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(9).fill(200), 201]);
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect(api.model.requestCount).toBe(1);
  });

  test('reuse with another body is a 422', async () => {
    await submit('k');
    expectProblem(await submit('k', { ...TASK, input: 'Other.' }), 422, 'idempotency_key_reused');
    expect((await api.submitter.get('/v1/runs')).body.data).toHaveLength(1);
  });

  test('each tenant has keys of its own', async () => {
    const ours = await submit('k');
    const theirs = await submit('k', TASK, (await api.newTenant()).submitter);
    expect(theirs.status).toBe(201);
    expect(theirs.body.id).not.toBe(ours.body.id);
  });

  test.each([
    ['empty', ''],
    ['empty within quotes', '""'],
    ['too long', 'k'.repeat(256)],
  ])('one that is %s is refused', async (_, key) => {
    expectProblem(await submit(key), 400, 'invalid_request', 'idempotencyKey');
  });
});

describe('wait', () => {
  test('gives the open run when the time is up', async () => {
    const { run, release } = await api.held();
    expect((await api.submitter.get(`/v1/runs/${run.id}?wait=0.05`)).body.status).toBe('running');
    release();
  });

  test('takes a value past the cap, and returns when the run ends', async () => {
    const { run, release } = await api.held();
    const { request, answer } = await api.submitter.begin('GET', `/v1/runs/${run.id}?wait=99999999999`);
    request.end();
    release();
    expect((await answer).body).toMatchObject({ status: 'answered', text: 'At last.' });
  });

  test('a client that goes away leaves its run going', async () => {
    const { run, release } = await api.held();
    const { request, answer } = await api.submitter.begin('GET', `/v1/runs/${run.id}?wait=300`);
    request.destroy();
    await expect(answer).rejects.toThrow('socket hang up');
    release();
    expect((await api.submitter.get(`/v1/runs/${run.id}?wait=20`)).body.status).toBe('answered');
  });
});

test('a follow-up is a 409 while the run is open, and continues it afterwards', async () => {
  const { run, release } = await api.held();
  const followUp = () => api.submitter.post(`/v1/runs/${run.id}/messages?wait=20`, { input: 'And then?' });

  expectProblem(await followUp(), 409, 'wrong_state', 'still open');
  release();
  await api.submitter.get(`/v1/runs/${run.id}?wait=20`);

  expect(await followUp()).toMatchObject({ status: 200, body: { id: run.id, status: 'answered', text: 'Done.' } });
  expect(api.model.requestCount).toBe(2);
});

test('cancel takes no body or an empty object, and can be repeated', async () => {
  const { run, release } = await api.held();
  const cancel = (body?) => api.submitter.post(`/v1/runs/${run.id}/cancel?wait=20`, body);

  expectProblem(await cancel({ force: true }), 400, 'invalid_request', 'force');
  expect((await cancel()).body.status).toBe('cancelled');
  expect((await cancel({})).body.status).toBe('cancelled');
  release();
});

test('runs are listed newest to oldest, a page at a time', async () => {
  const ids = [];
  for (let n = 0; n < 4; n++) ids.unshift((await api.submitter.post('/v1/runs?wait=20', TASK)).body.id);

  const { body: page } = await api.submitter.get('/v1/runs?limit=2&status=answered');
  const { body: last } = await api.submitter.get(`/v1/runs?limit=2&cursor=${page.nextCursor}`);

  expect([...page.data, ...last.data].map(({ id }) => id)).toEqual(ids);
  expect(last.nextCursor).toBeNull();
  expect((await api.submitter.get('/v1/runs?status=failed')).body.data).toEqual([]);
  expect((await api.submitter.get('/v1/runs?agent=%00')).body.data).toEqual([]);
});

test.each([
  ['GET', '/v1/runs?colour=red&size=2', /colour.*size/],
  ['GET', '/v1/runs?__proto__=1', '__proto__'],
  ['GET', '/v1/runs?limit=0', 'limit'],
  ['GET', '/v1/runs?limit=1&limit=2', 'limit'],
  ['GET', '/v1/runs?cursor=x', 'cursor'],
  ['GET', '/v1/operations?status=lost', 'status'],
  ['GET', '/v1/approvals/x?wait=1', 'wait'],
  ['GET', '/v1/runs/x?wait=-1', 'wait'],
  ['GET', '/v1/runs/x?wait=', 'wait'],
  ['POST', '/v1/runs?wait=soon', 'wait'],
  ['POST', '/v1/runs?wiat=1', 'wiat'],
])('%s %s is a 400 that names the parameter', async (method, path, named) => {
  const body = method === 'POST' ? JSON.stringify(TASK) : undefined;
  expectProblem(await api.submitter.send(method, path, body), 400, 'invalid_request', named);
  expect((await api.submitter.get('/v1/runs')).body.data).toEqual([]);
});

test('an unknown route is a 404, and a wrong method a 405', async () => {
  for (const path of ['/nothing', '/v1/nothing']) expectProblem(await api.submitter.get(path), 404, 'not_found');
  const answer = await api.submitter.send('DELETE', '/v1/runs');
  expectProblem(answer, 405, 'method_not_allowed');
  expect(answer.headers.get('allow')).toBe('POST, GET, HEAD');
});
