import { beforeEach, describe, expect, test } from 'vitest';
import { collect, stored } from '../events/support.ts';
import { shareApi, startReceiver, TASK } from '../http/api.ts';
import { eventually } from '../support/app.ts';
import { answer, cutAfter, failure, loseReply, loseRequest, pass, stall, startProxy } from './proxy.ts';

const receiver = await startReceiver();
const api = await shareApi({ webhooks: receiver.webhooks, limits: { tenants: { hasty: { requestsPerMinute: 1 } } } });
const STAFF = { actor: { id: 'staff-1' } };

let proxy: Awaited<ReturnType<typeof startProxy>>;
let runs: ReturnType<typeof proxy.client>['runs'];
beforeEach(async () => {
  proxy = await startProxy(() => api.readback.url);
  runs = proxy.client(api.submitter).runs;
});

const desk = () => api.readback.tenant(api.tenant);
const endedRun = () => desk().runs.submit(TASK, { waitMs: 20_000 });

test('a run is submitted, approved, continued and audited', async () => {
  const { approvals } = proxy.client(api.approver);
  api.model.calls('issue_refund', { cents: 5_000 });

  const { id, created } = await runs.submit(TASK);
  expect([created, (await runs.wait(id)).status]).toEqual([true, 'awaiting_approval']);
  const [approval] = (await approvals.list({ run: id })).data;
  expect(await approvals.approve(approval.id, STAFF)).toEqual(await approvals.get(approval.id));
  expect(await runs.wait(id)).toMatchObject({ status: 'answered', receipts: [{ output: { cents: 5_000 } }] });
  await runs.followUp(id, { input: 'Thanks.' });

  expect(await runs.wait(id)).toEqual(await runs.get(id));
  expect(await runs.audit(id)).toEqual(await desk().runs.audit(id));
});

test('an operator pauses a tenant, sees why its run waits, then resumes, retries and erases it', async () => {
  const operator = proxy.client(api.operator);
  const target = { tenant: api.tenant };
  api.model.fails(401, 'authentication_error');

  await operator.pauses.pause({ ...target, reason: 'A drill.' });
  const { id } = await runs.submit(TASK);
  expect(await operator.pauses.list()).toMatchObject([{ target, reason: 'A drill.' }]);
  expect(await operator.fleet.stuck({ agent: 'support' })).toMatchObject([{ reason: 'paused', exampleRunId: id }]);
  expect(await operator.pauses.resume(target)).toEqual({ target, resumed: true, stillPaused: [] });
  expect((await runs.wait(id)).status).toBe('failed');

  expect(await operator.runs.retryAll({ status: 'failed' }, { dryRun: true })).toMatchObject({ retried: 1 });
  await operator.runs.retry(id);
  expect(await runs.wait(id)).toMatchObject({ status: 'answered', text: 'Done.' });
  expect(await runs.timeline(id)).toEqual(await desk().runs.timeline(id));
  expect(await runs.turns(id)).toEqual(await desk().runs.turns(id));
  expect(await operator.agents.list()).toEqual(await desk().agents.list());
  const buckets = await operator.fleet.outcomes({ period: 'hour' });
  expect(buckets).toHaveLength(12);
  expect(buckets.flatMap(({ ended }) => Object.entries(ended))).toEqual([['answered', 1]]);
  expect(await operator.runs.erase(id)).toMatchObject({ status: 'answered', text: null });
  const actions = await collect(operator.actions.list());
  expect(actions.map(({ action }) => action)).toEqual(expect.arrayContaining(['erase', 'retry', 'resume', 'pause']));
  await expect(operator.fleet.workers()).rejects.toMatchObject({ code: 'forbidden' });
  expect(await proxy.client(await api.as('operator', null)).fleet.workers()).toMatchObject([{ pid: process.pid }]);
});

test('a list is one page when awaited, and every page when iterated', async () => {
  const ids = [];
  for (let n = 0; n < 5; n++) ids.unshift((await endedRun()).id);

  const page = await runs.list({ limit: 2, status: undefined });
  proxy.next(pass, loseReply);

  expect(page.data.map(({ id }) => id)).toEqual(ids.slice(0, 2));
  expect((await collect(runs.list({ limit: 2 }))).map(({ id }) => id)).toEqual(ids);
  expect((await collect(runs.list({ limit: 2, cursor: page.nextCursor }))).map(({ id }) => id)).toEqual(ids.slice(2));
});

describe('submit', () => {
  test('makes one run however its replies are lost, and another when called again', async () => {
    proxy.next(loseReply, cutAfter(20, 'destroy'), answer(504));
    const run = await runs.submit(TASK);

    expect(run.created).toBe(true);
    expect(proxy.seen).toHaveLength(4);
    expect((await desk().runs.list()).data).toMatchObject([{ id: run.id }]);
    expect((await runs.submit(TASK)).id).not.toBe(run.id);
  });

  test('that is given up says which key finds its run', async () => {
    proxy.next(loseReply, answer(429));
    const error = await failure(proxy.client(api.submitter, { maxRetries: 1 }).runs.submit(TASK));

    expect(error).toMatchObject({ status: 429, mayBeStored: true });
    expect(await runs.submit(TASK, { idempotencyKey: error.idempotencyKey })).toMatchObject({ created: false });
  });

  test('names the same key as the library does, whatever the key holds', async () => {
    const ascii = ['"quoted"', 'a\\"b', ' padded ', '%"caf%c3%a9"', 'a&b=c+d#'];
    const other = ['café "100%"', '注'.repeat(255), '🧾\r\nX-Other: 1\t', '\uFEFFbom', 'nul\0 half\ud83d'];
    for (const idempotencyKey of [...ascii, ...other]) {
      const { id } = await desk().runs.submit(TASK, { idempotencyKey });
      expect(await runs.submit(TASK, { idempotencyKey })).toMatchObject({ id, created: false });
      expect((await runs.list({ idempotencyKey })).data).toMatchObject([{ id }]);
    }
    await expect(runs.submit(TASK, { idempotencyKey: '' })).rejects.toMatchObject({ code: 'invalid_request' });
  });

  test("past the tenant's rate, leaves a long wait to the caller", async () => {
    const hasty = proxy.client(await api.as('submitter', 'hasty'), { maxRetryAfterMs: 500 }).runs;
    await hasty.wait((await hasty.submit(TASK)).id);

    const error = await failure(hasty.submit(TASK));
    expect(error).toMatchObject({ code: 'rate_limited', status: 429, mayBeStored: false });
    expect(error.retryAfterMs).toBeGreaterThan(500);
  });
});

test('a follow-up is repeated after a 429, and not after an unclear failure', async () => {
  const { id } = await endedRun();
  proxy.next(answer(429), loseReply);

  const error = await failure(runs.followUp(id, { input: 'More.' }));

  expect(error).toMatchObject({ code: 'connection_failed', status: null, mayBeStored: true });
  expect(proxy.seen).toHaveLength(2);
  expect((await runs.wait(id)).usage.turns).toBe(2);
});

describe('a decision', () => {
  test('whose reply was lost is reported as made, and so is its repeat', async () => {
    const { approval } = await api.awaitingApproval();
    const deny = () => proxy.client(api.approver).approvals.deny(approval.id, { ...STAFF, reason: 'No\0.' });
    proxy.next(loseReply);

    expect(await deny()).toMatchObject({ status: 'denied', decision: STAFF });
    expect(await deny()).toMatchObject({ status: 'denied' });
  });

  test("is refused when the one that is stored is somebody else's, or the opposite", async () => {
    const { approval } = await api.awaitingApproval();
    const { approvals } = proxy.client(api.approver);
    await approvals.deny(approval.id, STAFF);
    proxy.next(loseRequest);

    const refused = { code: 'wrong_state', status: 409, mayBeStored: false };
    await expect(approvals.deny(approval.id, { actor: { id: 'staff-2' } })).rejects.toMatchObject(refused);
    await expect(approvals.approve(approval.id, STAFF)).rejects.toMatchObject(refused);
  });

  test('that cannot be looked up afterwards is no plain refusal', async () => {
    const { approval } = await api.awaitingApproval();
    proxy.next(loseReply, pass, loseRequest, loseRequest);

    const error = await failure(proxy.client(api.approver, { maxRetries: 1 }).approvals.deny(approval.id, STAFF));
    expect(error).toMatchObject({ code: 'connection_failed', mayBeStored: true });
  });
});

test('a resolution whose reply was lost is reported as made, and the opposite one is refused', async () => {
  const { run, operation } = await api.unconfirmed();
  const { operations } = proxy.client(api.operator);
  const resolve = (outcome) => operations.resolve(operation.id, { ...STAFF, outcome, reason: ' Seen. ' });
  expect((await operations.recheck(operation.id, { waitMs: Infinity })).status).toBe('unconfirmed');
  proxy.next(loseReply);

  const resolved = await resolve('applied');
  expect(resolved).toMatchObject({ status: 'completed', resolution: { outcome: 'applied' } });
  expect((await operations.list({ run: run.id })).data).toEqual([resolved]);
  await expect(resolve('not_applied')).rejects.toMatchObject({ code: 'wrong_state' });
});

test('an operator has a webhook sent again', async () => {
  const { deliveries } = proxy.client(api.operator);
  const run = await endedRun();
  const [{ id }] = (await deliveries.list({ run: run.id, type: 'run.ended' })).data;
  await eventually(async () => expect((await deliveries.get(id)).status).toBe('delivered'));

  await deliveries.redeliver(id);

  await eventually(() => expect(receiver.ids.filter((sent) => sent === id)).toHaveLength(2));
  expect(await deliveries.redeliverDead({ tenant: api.tenant })).toEqual({ redelivered: 0, skipped: 0 });
});

describe('wait', () => {
  test('outlasts polls that run out, and more failures than maxRetries', async () => {
    const { run, release } = await api.held();
    const shorten = (passage) => {
      passage.incoming.url = passage.incoming.url.replace(/wait=\d+/, 'wait=0.01');
      return pass(passage);
    };
    proxy.next(shorten, shorten, ...Array(8).fill(answer(502)), pass, (passage) => pass(passage, release()));

    expect(await runs.wait(run.id)).toMatchObject({ status: 'answered', text: 'At last.' });
  });

  test('ends at its timeout, its signal or a long outage, and the run goes on', async () => {
    const { run, release } = await api.held();
    const leaving = new AbortController();

    proxy.next(() => leaving.abort('gone'));
    expect(await failure(runs.wait(run.id, { signal: leaving.signal }))).toBe('gone');
    proxy.next(loseRequest, loseRequest);
    const impatient = proxy.client(api.submitter, { outageMs: 0 }).runs;
    await expect(impatient.wait(run.id)).rejects.toMatchObject({ code: 'connection_failed' });
    await expect(runs.wait(run.id, { timeoutMs: 20 })).rejects.toMatchObject({ code: 'wait_timeout' });

    expect((await runs.cancel(run.id)).status).toBe('cancelled');
    release();
  });
});

describe('events', () => {
  test.each(['destroy', 'end', 'silence'] as const)('are whole across streams cut by %s', async (how) => {
    api.model.calls('issue_refund', { cents: 100 }).says('Voilà 🧾');
    const { id } = await endedRun();
    proxy.next(cutAfter(0, how), cutAfter(200, how), answer(503), cutAfter(333, how));

    const events = await collect(proxy.client(api.submitter, { silenceMs: 200 }).runs.events(id));

    expect(events).toEqual(stored(await collect(desk().runs.events(id))));
    expect(proxy.seen.at(-1).headers['last-event-id']).toBe(String(events.length));
    expect(await collect(runs.events(id, { after: 2 }))).toEqual(events.slice(2));
  });

  test('let go of the connection at a break or a signal', async () => {
    const { run, release } = await api.held();
    const leaving = new AbortController();

    for await (const _ of runs.events(run.id)) break;
    for await (const _ of runs.events(run.id, { signal: leaving.signal })) leaving.abort();

    await eventually(() => expect(proxy.seen.map(({ socket }) => socket.destroyed)).toEqual([true, true]));
    release();
  });

  test('end in an error at a refusal, a page that is no stream, or a long outage', async () => {
    const { id } = await endedRun();
    await expect(collect(runs.events(id, { after: 999 }))).rejects.toMatchObject({ code: 'invalid_request' });
    proxy.next(answer(200));
    await expect(collect(runs.events(id))).rejects.toMatchObject({ code: 'unexpected_response' });
    proxy.next(stall);
    const impatient = proxy.client(api.submitter, { outageMs: 0, requestTimeoutMs: 20 }).runs;
    await expect(collect(impatient.events(id))).rejects.toMatchObject({ code: 'connection_failed' });
  });
});

test("a refusal has the problem's code, status and detail, and is not retried", async () => {
  const invalid = { name: 'ReadbackError', code: 'invalid_request', status: 400, mayBeStored: false };
  await expect(runs.submit({ ...TASK, input: ' ' })).rejects.toMatchObject({
    ...invalid,
    detail: 'input: must not be blank.',
  });
  await expect(proxy.client().runs.list()).rejects.toMatchObject({ code: 'unauthenticated', status: 401 });
  expect(proxy.seen.map(({ headers }) => 'authorization' in headers)).toEqual([true, false]);
});

test('an id cannot name another route', async () => {
  for (const id of ['../approvals', '?limit=1', '#', '%2e%2e', '\ud83d']) {
    await expect(runs.get(id)).rejects.toMatchObject({ code: 'not_found', detail: 'There is no such run.' });
  }
  for (const id of ['', '.', '..', undefined]) {
    await expect(runs.get(id)).rejects.toMatchObject({ code: 'invalid_request', status: null });
  }
});
