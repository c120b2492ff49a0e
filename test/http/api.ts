// A support agent behind the HTTP API, for the tests of this folder.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type ClientRequest, createServer, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { startScriptedModel, text } from '@readback/testing';
import { defineAgent, defineConfig, type StartOptions, startReadback, writeTool } from 'readback';
import { afterAll, beforeEach, expect } from 'vitest';
import { z } from 'zod';
import { eventually } from '../support/app.ts';

/** An endpoint that takes every webhook, for the settings of `shareApi`. */
export async function startReceiver() {
  const ids: unknown[] = [];
  const server = createServer((incoming, response) => {
    ids.push(incoming.headers['webhook-id']);
    incoming.resume().on('end', () => response.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  return { ids, webhooks: [{ url: `http://127.0.0.1:${server.address().port}`, secret }] };
}

export const TASK = { agent: 'support', input: 'Hello.', actor: { id: 'C-17' } };

export async function startApi(options: StartOptions = { embedded: 'memory' }, settings = {}) {
  const model = await startScriptedModel();
  const shop = { refunds: new Map<string, { cents: number }>(), answers: true };
  const logs: unknown[] = [];
  const log = (fields, message) => void logs.push({ ...fields, message });

  const issueRefund = writeTool({
    name: 'issue_refund',
    description: 'Refund an order.',
    input: z.object({ cents: z.int() }),
    output: z.object({ cents: z.int() }),
    authorize: () => true,
    approval: ({ cents }) => cents > 2_000,
    canApprove: (approver, _input, ctx) => approver.id !== ctx.actor.id,
    execute(input, ctx) {
      shop.refunds.set(ctx.idempotencyKey, input);
      if (!shop.answers) throw new Error('The reply was lost.');
    },
    readBack(_input, ctx) {
      if (!shop.answers) throw new Error('The shop is down.');
      return shop.refunds.get(ctx.idempotencyKey);
    },
    matches: (input, found) => input.cents === found.cents,
    reconcileForMs: 50,
  });
  const config = defineConfig({
    agents: [defineAgent({ name: 'support', model: 'claude-sonnet-5-6', system: 'Help.', tools: [issueRefund] })],
    anthropic: model.clientOptions,
    ...settings,
  });
  const logger = { debug: log, info: log, warn: log, error: log };
  const readback = await startReadback(config, { port: 0, logger, ...options }).catch(async (error) => {
    await model.close();
    throw error;
  });

  function withKey(secret?: string) {
    const auth = secret ? { Authorization: `Bearer ${secret}` } : {};
    async function send(method, path, body?, headers = {}) {
      const init = { method, body, headers: { ...auth, ...headers }, duplex: 'half' };
      const response = await fetch(readback.url + path, init);
      return { status: response.status, headers: response.headers, body: await response.json() };
    }
    return {
      send,
      get: (path) => send('GET', path),
      post: (path, body?, headers = {}) =>
        send('POST', path, JSON.stringify(body), { 'Content-Type': 'application/json', ...headers }),
      /** Sends the headers, and resolves once the server has taken the request up. The body is left to the test. */
      async begin(method, path, headers = {}) {
        const begun = request(readback.url + path, {
          method,
          headers: { ...auth, Expect: '100-continue', ...headers },
        });
        const answer = answerTo(begun);
        await once(begun, 'continue');
        return { request: begun, answer };
      },
    };
  }

  async function as(role, tenant) {
    const key = await readback.keys.create({ name: role, role, tenant });
    return { ...withKey(key.secret), key };
  }

  function reset() {
    model.reset();
    model.otherwise(() => ({ content: [text('Done.')] }));
    shop.refunds.clear();
    shop.answers = true;
  }
  reset();

  const stop = () => model.close().then(readback.stop);
  return { readback, model, shop, logs, withKey, as, reset, stop, [Symbol.asyncDispose]: stop };
}

async function answerTo(sent: ClientRequest) {
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: new Headers(response.headers), body: await json(response) };
}

/** One server for a file. Each test gets a fresh script, and a tenant of its own with a key of each role. */
export async function shareApi(settings = {}) {
  const api = await startApi(undefined, settings);
  async function newTenant() {
    const tenant = crypto.randomUUID();
    const roles = ['submitter', 'approver', 'operator'];
    const [submitter, approver, operator] = await Promise.all(roles.map((role) => api.as(role, tenant)));
    return { tenant, submitter, approver, operator };
  }
  const shared = { ...api, ...(await newTenant()), newTenant, awaitingApproval, unconfirmed, held };

  async function awaitingApproval() {
    api.model.calls('issue_refund', { cents: 5_000 });
    const { body: run } = await shared.submitter.post('/v1/runs?wait=20', TASK);
    return { run, approval: (await shared.approver.get(`/v1/approvals?run=${run.id}`)).body.data[0] };
  }

  async function unconfirmed() {
    api.shop.answers = false;
    api.model.calls('issue_refund', { cents: 100 });
    const { body: run } = await shared.submitter.post('/v1/runs?wait=20', TASK);
    return { run, operation: (await shared.operator.get(`/v1/operations?run=${run.id}`)).body.data[0] };
  }

  /** A run whose model does not answer until it is released. */
  async function held() {
    let release = () => {};
    const until = new Promise<void>((resolve) => {
      release = resolve;
    });
    api.model.replies({ content: [text('At last.')], until });
    const { body: run } = await shared.submitter.post('/v1/runs', TASK);
    await api.model.received(1);
    await eventually(async () =>
      expect((await shared.submitter.get(`/v1/runs/${run.id}`)).body.status).toBe('running'),
    );
    return { run, release };
  }

  beforeEach(async () => {
    // A run left open by the last test would take this one's replies.
    const { data } = await api.readback.tenant(shared.tenant).runs.list();
    await Promise.all(data.map(({ id }) => api.readback.runs.cancel(id, { waitMs: 20_000 })));
    api.reset();
    Object.assign(shared, await newTenant());
  });
  afterAll(api.stop);
  return shared;
}

export function expectProblem(answer, status, code, detail: string | RegExp = /\S/) {
  expect(answer.body).toMatchObject({ type: 'about:blank', title: expect.any(String), status, code });
  expect(answer.body.detail).toMatch(detail);
  expect(answer.status).toBe(status);
  expect(answer.headers.get('content-type')).toBe('application/problem+json');
}
