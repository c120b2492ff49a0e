import { expect, test } from 'vitest';
import { expectProblem, shareApi } from './api.ts';

const api = await shareApi();
const staff = { id: 'staff-1' };
const decide = ({ id }, decision, actor = staff) => api.approver.post(`/v1/approvals/${id}`, { decision, actor });
const ended = async ({ id }) => (await api.submitter.get(`/v1/runs/${id}?wait=20`)).body;

test('an approved write is sent, and the audit trail names who approved it', async () => {
  const { run, approval } = await api.awaitingApproval();
  expect(approval).toMatchObject({ runId: run.id, tool: 'issue_refund', input: { cents: 5_000 }, status: 'pending' });
  expect(api.shop.refunds.size).toBe(0);

  expect(await decide(approval, 'approve')).toMatchObject({ status: 200, body: { status: 'approved' } });

  expect(await ended(run)).toMatchObject({ status: 'answered', receipts: [{ output: { cents: 5_000 } }] });
  expect([...api.shop.refunds.values()]).toEqual([{ cents: 5_000 }]);
  expect((await api.approver.get('/v1/approvals')).body.data).toEqual([]);
  expect((await api.submitter.get(`/v1/runs/${run.id}/audit`)).body.data).toMatchObject([
    { status: 'verified', approval: { decision: { actor: staff, keyId: api.approver.key.id } } },
  ]);
});

test('a denied write is not sent, and cannot be approved afterwards', async () => {
  const { run, approval } = await api.awaitingApproval();

  await decide(approval, 'deny');
  expectProblem(await decide(approval, 'approve'), 409, 'wrong_state');

  expect((await ended(run)).status).toBe('declined');
  expect(api.shop.refunds.size).toBe(0);
});

test('a malformed decision, or one by a person whom the tool rules out, leaves the approval pending', async () => {
  const { approval } = await api.awaitingApproval();

  expectProblem(await decide(approval, 'yes'), 400, 'invalid_request', 'decision');
  expectProblem(await decide(approval, 'approve', { id: 'C-17' }), 403, 'forbidden', 'may not decide');

  expect((await api.approver.get(`/v1/approvals/${approval.id}`)).body.status).toBe('pending');
  expect(api.shop.refunds.size).toBe(0);
});

test('a recheck verifies an unconfirmed write once the destination answers', async () => {
  const { run, operation } = await api.unconfirmed();
  const listed = await api.operator.get('/v1/operations?status=unconfirmed');
  expect(listed.body.data).toMatchObject([{ id: operation.id, runId: run.id, attempts: 1 }]);

  api.shop.answers = true;
  const { body } = await api.operator.post(`/v1/operations/${operation.id}/recheck?wait=20`);

  expect(body).toMatchObject({ status: 'verified', attempts: 1, output: { cents: 100 } });
  expect([...api.shop.refunds.keys()]).toEqual([operation.idempotencyKey]);
});

test('an operator resolves an unconfirmed write with a reason, and cannot reverse that', async () => {
  const { operation } = await api.unconfirmed();
  const resolve = (outcome, reason) =>
    api.operator.post(`/v1/operations/${operation.id}/resolve`, { outcome, actor: staff, reason });

  expectProblem(await resolve('applied', ' '), 400, 'invalid_request', 'reason');
  expect((await resolve('applied', 'Seen in the shop.')).status).toBe(200);
  expectProblem(await resolve('not_applied', 'Or not.'), 409, 'wrong_state');

  const { body } = await api.operator.get(`/v1/operations/${operation.id}`);
  expect(body.resolution).toMatchObject({ outcome: 'applied', actor: staff, keyId: api.operator.key.id });
  expect(api.shop.refunds.size).toBe(1);
});
