import { expect, test } from 'vitest';
import { expectProblem, shareApi, TASK } from './api.ts';

const api = await shareApi();
const APPROVE = { decision: 'approve', actor: { id: 'staff-1' } };
const RESOLVE = { outcome: 'applied', actor: { id: 'staff-1' }, reason: 'Seen in the shop.' };

function routesTo({ run, approval, operation }) {
  return [
    ['GET', `/v1/runs/${run}`],
    ['GET', `/v1/runs/${run}/audit`],
    ['POST', `/v1/runs/${run}/messages`, { input: 'More.' }],
    ['POST', `/v1/runs/${run}/cancel`],
    ['GET', `/v1/approvals/${approval}`],
    ['POST', `/v1/approvals/${approval}`, APPROVE],
    ['GET', `/v1/operations/${operation}`],
    ['POST', `/v1/operations/${operation}/resolve`, RESOLVE],
    ['POST', `/v1/operations/${operation}/recheck`],
  ];
}
const everyId = (id) => routesTo({ run: id, approval: id, operation: id });
const LISTS = ['/v1/runs', '/v1/approvals', '/v1/operations'];

test.each([undefined, 'rb_unknown'])('every route refuses the key %s', async (secret) => {
  const routes = [['POST', '/v1/runs', TASK], ...LISTS.map((path) => ['GET', path]), ...everyId(crypto.randomUUID())];
  for (const [method, path, body] of routes) {
    const answer = await api.withKey(secret).send(method, path, JSON.stringify(body));
    expectProblem(answer, 401, 'unauthenticated');
    expect(answer.headers.get('www-authenticate')).toMatch(/^Bearer /);
  }
});

test('the key is checked before any of the body has been sent', async () => {
  const { request, answer } = await api.withKey('rb_unknown').begin('POST', '/v1/runs', { 'Content-Length': 1e9 });
  expectProblem(await answer, 401, 'unauthenticated');
  request.destroy();
});

test('the scheme is Bearer, in any case', async () => {
  const ask = (scheme) =>
    api.withKey().send('GET', '/v1/runs', undefined, { Authorization: `${scheme} ${api.submitter.key.secret}` });
  expect((await ask('bearer')).status).toBe(200);
  expectProblem(await ask('Basic'), 401, 'unauthenticated');
});

test('a revoked key stops working at once', async () => {
  expect((await api.submitter.get('/v1/runs')).status).toBe(200);
  await api.readback.keys.revoke(api.submitter.key.id);
  expectProblem(await api.submitter.get('/v1/runs'), 401, 'unauthenticated', 'revoked');
});

test('every role reads, and none does the work of another', async () => {
  const { operation, run: ended } = await api.unconfirmed();
  const { run, approval } = await api.awaitingApproval();
  const refused = [
    ['/v1/runs', TASK, 'approver', 'operator'],
    [`/v1/runs/${ended.id}/messages`, { input: 'More.' }, 'approver', 'operator'],
    [`/v1/runs/${run.id}/cancel`, undefined, 'approver'],
    [`/v1/approvals/${approval.id}`, APPROVE, 'submitter', 'operator'],
    [`/v1/operations/${operation.id}/resolve`, RESOLVE, 'submitter', 'approver'],
    [`/v1/operations/${operation.id}/resolve`, {}, 'submitter'],
    [`/v1/operations/${operation.id}/recheck`, undefined, 'submitter', 'approver'],
  ];
  for (const [path, body, ...roles] of refused) {
    for (const role of roles) expectProblem(await api[role].post(path, body), 403, 'forbidden', 'role');
  }

  for (const client of [api.submitter, api.approver, api.operator]) {
    expect((await client.get('/v1/runs')).body.data).toMatchObject([
      { status: 'awaiting_approval' },
      { status: 'unconfirmed' },
    ]);
  }
  expect([...api.shop.refunds.values()]).toEqual([{ cents: 100 }]);
});

test("another tenant's objects are answered like those that do not exist", async () => {
  const { operation } = await api.unconfirmed();
  const { run, approval } = await api.awaitingApproval();
  const { submitter, approver, operator } = await api.newTenant();
  const theirs = routesTo({ run: run.id, approval: approval.id, operation: operation.id });

  for (const stranger of [submitter, approver, operator]) {
    const answers = (routes) =>
      Promise.all(routes.map(([method, path, body]) => stranger.send(method, path, JSON.stringify(body))));
    const hidden = await answers(theirs);
    for (const answer of hidden) expectProblem(answer, 404, 'not_found');
    for (const id of [crypto.randomUUID(), 'not-an-id', '%00%ff']) {
      expect((await answers(everyId(id))).map(({ body }) => body)).toEqual(hidden.map(({ body }) => body));
    }
    for (const path of LISTS.flatMap((list) => [list, `${list}?tenant=${api.tenant}`])) {
      expect((await stranger.get(path)).body).toEqual({ data: [], nextCursor: null });
    }
  }
  expect((await api.submitter.get(`/v1/runs/${run.id}`)).body.status).toBe('awaiting_approval');
  expect((await api.operator.get(`/v1/operations/${operation.id}`)).body.status).toBe('unconfirmed');
});

test('an operator key with no tenant spans them', async () => {
  const { run } = await api.awaitingApproval();
  const operator = await api.as('operator', null);
  expect((await operator.get(`/v1/runs?tenant=${api.tenant}`)).body.data).toMatchObject([{ id: run.id }]);
  expect((await operator.post(`/v1/runs/${run.id}/cancel`)).body.status).toBe('cancelled');
});

test('logs hold no key and no payload', async () => {
  api.model.fails(400, 'invalid_request_error');
  await api.submitter.post('/v1/runs?wait=20', { ...TASK, input: 'private words' });
  await api.submitter.send('POST', '/v1/runs', 'private words');
  expect(JSON.stringify(api.logs)).not.toMatch(/rb_|private words/);
});
