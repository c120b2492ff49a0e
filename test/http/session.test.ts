import { expect, onTestFinished, test, vi } from 'vitest';
import { pageRoutes } from '../../services/api/src/console/pages.ts';
import { startApp } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { shareApi, TASK } from './api.ts';

const api = await shareApi();
const nobody = api.withKey();

async function signIn(callers, headers = {}) {
  const answer = await nobody.post('/v1/session', { keys: callers.map(({ key }) => key.secret) }, headers);
  const Cookie = answer.headers.get('set-cookie').split(';')[0];
  const as = ({ key }) => ({ Cookie, 'X-CSRF-Token': answer.body.csrfToken, 'X-Readback-Identity': key.id });
  return { ...answer, Cookie, as };
}

const statusOf = async (path, headers) => (await nobody.send('GET', path, undefined, headers)).status;

test('keys are exchanged for a cookie that holds none of them, and each identity keeps its role', async () => {
  const { submitter, approver } = api;
  const { body, headers, as } = await signIn([submitter, approver]);

  expect(headers.get('set-cookie')).toMatch(/^readback_\w{8}=[\w-]{43}; Max-Age=43200; HttpOnly; SameSite=Strict$/);
  expect(body.identities).toMatchObject([
    { id: submitter.key.id, permissions: ['start or continue a run', 'cancel a run'] },
    { id: approver.key.id, tenant: api.tenant, permissions: ['decide an approval'] },
  ]);
  expect((await nobody.post('/v1/runs', TASK, as(approver))).status).toBe(403);
  expect((await nobody.post('/v1/runs?wait=20', TASK, as(submitter))).status).toBe(201);
  expect((await signIn([approver], { Origin: 'https://ops.example' })).headers.get('set-cookie')).toContain('Secure');
});

test("the cookie is no use without its own token, or for a key that is not the session's", async () => {
  const [mine, other] = [await signIn([api.approver]), await signIn([api.approver])];
  const proof = mine.as(api.approver);

  expect(await statusOf('/v1/runs', proof)).toBe(200);
  expect(await statusOf('/v1/runs', { Cookie: mine.Cookie })).toBe(401);
  expect(await statusOf('/v1/runs', { ...proof, 'X-CSRF-Token': other.body.csrfToken })).toBe(401);
  expect(await statusOf('/v1/runs', { ...proof, Cookie: '' })).toBe(401);
  expect(await statusOf('/v1/runs', mine.as(api.operator))).toBe(401);
  expect((await nobody.post('/v1/session/end', undefined, { Cookie: mine.Cookie })).status).toBe(401);
  expect(await statusOf('/v1/runs', proof)).toBe(200);
});

test('a form cannot sign in, and nor can a list with one bad key or a large body', async () => {
  const keys = [api.approver.key.secret];
  const answers = [
    await nobody.post('/v1/session', { keys }, { 'Content-Type': 'text/plain; x=application/json' }),
    await nobody.post('/v1/session', { keys: [...keys, 'rb_none'] }),
    await nobody.post('/v1/session', { keys: ['k'.repeat(5_000)] }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 401, 413]);
  expect(answers.map(({ headers }) => headers.get('set-cookie'))).toEqual([null, null, null]);
});

test('revoking a key, signing out and signing in again each end what they should', async () => {
  const { approver, operator } = api;
  const session = await signIn([approver, operator]);
  await api.readback.keys.revoke(approver.key.id);
  expect(await statusOf('/v1/runs', session.as(approver))).toBe(401);
  expect((await nobody.send('GET', '/v1/session', undefined, session.as(approver))).body.identities).toMatchObject([
    { role: 'operator' },
  ]);

  const next = await signIn([operator], { Cookie: session.Cookie });
  expect(await statusOf('/v1/session', session.as(operator))).toBe(401);
  expect((await nobody.post('/v1/session/end', undefined, next.as(operator))).status).toBe(200);
  expect(await statusOf('/v1/runs', next.as(operator))).toBe(401);
});

test('someone who is signed in decides in their own name alone', async () => {
  const { approval, run } = await api.awaitingApproval();
  const proof = (await signIn([api.approver])).as(api.approver);
  const decide = async (actor) =>
    (await nobody.post(`/v1/approvals/${approval.id}`, { decision: 'approve', actor }, proof)).status;

  expect([await decide({ id: 'boss' }), await decide({ id: 'approver', claims: { admin: true } })]).toEqual([403, 403]);
  expect(api.shop.refunds.size).toBe(0);
  expect(await decide({ id: 'approver' })).toBe(200);
  await api.submitter.get(`/v1/runs/${run.id}?wait=20`);
  expect(api.shop.refunds.size).toBe(1);
});

test('the page has a strict policy and is never cached, while its assets are compressed and kept', async () => {
  const { url } = api.readback;
  const page = await fetch(`${url}/`);
  const script = await fetch(`${url}/${(await page.text()).match(/assets\/[\w-]+\.js/)}`);

  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; .*frame-ancestors 'none'/);
  expect(page.headers.get('content-security-policy')).not.toMatch(/unsafe|\*|http|data:/);
  expect(page.headers.get('cache-control')).toBe('no-store');
  expect(script.headers.get('cache-control')).toMatch(/^public.*immutable$/);
  expect(script.headers.get('content-encoding')).toMatch(/br|gzip/);
  expect(await script.text()).toContain('Readback');
  for (const path of ['/assets/none.js', '/assets/..%2f..%2fcli.js', '/runs'])
    expect(await statusOf(path, {})).toBe(404);
});

test('someone who is signed in resolves in their own name alone', async () => {
  const { operation } = await api.unconfirmed();
  const proof = (await signIn([api.operator])).as(api.operator);
  const resolve = async (actor) =>
    (await nobody.post(`/v1/operations/${operation.id}/resolve`, { outcome: 'applied', actor, reason: 'Seen.' }, proof))
      .status;

  expect([await resolve({ id: 'boss' }), await resolve({ id: 'operator', claims: {} })]).toEqual([403, 403]);
  expect(await resolve({ id: 'operator' })).toBe(200);
});

test('an event stream ends at the heartbeat after its reader signs out', async () => {
  const { run } = await api.awaitingApproval();
  const headers = (await signIn([api.approver])).as(api.approver);
  const timers = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(() => timers.mockRestore());
  const stream = await fetch(`${api.readback.url}/v1/runs/${run.id}/events`, { headers });
  const [beat] = timers.mock.calls.find(([, ms]) => ms === 15_000);

  await nobody.post('/v1/session/end', undefined, headers);
  beat();

  expect(await stream.text()).toContain(': heartbeat');
  expect((await api.approver.get(`/v1/runs/${run.id}`)).body.status).toBe('awaiting_approval');
});

test('signing in takes one to eight keys, and signing out reads no large body', async () => {
  const withKeys = async (count) =>
    (await nobody.post('/v1/session', { keys: Array(count).fill(api.approver.key.secret) })).status;

  expect([await withKeys(0), await withKeys(8), await withKeys(9)]).toEqual([400, 200, 400]);
  expect((await nobody.post('/v1/session/end', 'k'.repeat(5_000))).status).toBe(413);
});

test('a console that was not built says so', async () => {
  const answer = await pageRoutes(null).request('/');
  expect(await answer.json()).toMatchObject({ status: 404, detail: expect.stringContaining('pnpm build') });
});

describeOneMode('a session', (mode) => {
  test('outlasts the process that began it, and not its 12 hours', async () => {
    await using app = await startApp(mode, { start: { port: 0 } });
    const { secret } = await app.readback.keys.create({ name: 'ops-1', role: 'operator', tenant: null });
    const init = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: `{"keys":["${secret}"]}` };
    const [Cookie] = (await fetch(`${app.readback.url}/v1/session`, init)).headers.get('set-cookie').split(';');
    async function statusAfter(ms) {
      await app.readback.stop();
      await app.storage.sql('update readback.sessions set expires_at = expires_at - $1', [ms]);
      await app.restart({ start: { port: 0 } });
      return (await fetch(`${app.readback.url}/v1/session`, { headers: { Cookie } })).status;
    }

    expect(await statusAfter(11 * 3_600_000)).toBe(200);
    expect(await statusAfter(3_600_000)).toBe(401);
  });
});
