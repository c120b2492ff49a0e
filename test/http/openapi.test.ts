import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { eventually } from '../support/app.ts';
import { shareApi, startReceiver, TASK } from './api.ts';

const { webhooks } = await startReceiver();
const api = await shareApi({ webhooks, limits: { tenants: { hasty: { requestsPerMinute: 1 } } } });
const { body: document } = await api.withKey().get('/openapi.json');
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
);

// The document lets replies gain fields. Here, one that it does not list is a fault.
const closed = (_key, value) => (value?.properties ? { additionalProperties: false, ...value } : value);
const ajv = addFormats(new Ajv({ allowUnionTypes: true, keywords: ['components'] }));
ajv.addSchema({ components: JSON.parse(JSON.stringify(document.components), closed) }, 'api');

function faults({ $ref }, value) {
  const validate = ajv.getSchema(`api${$ref}`);
  return validate(value) ? [] : validate.errors;
}

const answered = new Set<string>();

/** Sends a request as the document describes it, and holds the answer to the document. */
async function call(name, caller, { id = '', query = {}, headers = {}, proofs = {}, body = undefined } = {}) {
  const { path, method, parameters, responses } = operations.find(({ operationId }) => operationId === name);
  const declared = parameters.map((parameter) => parameter.name);
  expect(declared).toEqual(expect.arrayContaining(Object.keys({ ...query, ...headers })));
  const response = await fetch(`${api.readback.url}${path.replace('{id}', id)}?${new URLSearchParams(query)}`, {
    method,
    headers: {
      'Content-Type': 'application/json',
      ...headers,
      ...proofs,
      ...(caller && { Authorization: `Bearer ${caller.key.secret}` }),
    },
    body: JSON.stringify(body),
  });
  const { status } = response;
  const text = await response.text();

  expect(responses, `${name} gave ${text}`).toHaveProperty([status]);
  const described = document.components.responses[responses[status].$ref?.split('/').at(-1)] ?? responses[status];
  for (const header of Object.keys(described.headers ?? {})) expect(response.headers.has(header), header).toBe(true);
  const type = text && response.headers.get('content-type')?.split(';')[0];
  expect(Object.keys(described.content ?? {})).toEqual(type ? [type] : []);
  const texts = type === 'text/event-stream' ? text.match(/(?<=^data: ).*/gm) : type ? [text] : [];
  const values = type === 'text/plain' ? texts : texts.map((json) => JSON.parse(json));
  for (const value of values) expect(faults(described.content[type].schema, value), name).toEqual([]);
  answered.add(`${name} ${status}`);
  return { status, headers: response.headers, body: values.at(-1) };
}

test('the document is valid OpenAPI 3.1, and each of its schemas is valid JSON Schema', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');

  const named = Object.keys(document.components.schemas).map((name) => ({ $ref: `api#/components/schemas/${name}` }));
  const parameters = operations.flatMap((operation) => operation.parameters.map(({ schema }) => schema));
  for (const schema of [...named, ...parameters]) expect(ajv.compile(schema)).toBeTypeOf('function');
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

test('every success that it lists is really given, in the form that it says', async () => {
  const { submitter, approver, operator } = api;
  const wait = { wait: 20 };
  const actor = { id: 'staff-1' };
  for (const name of ['checkAlive', 'checkReady', 'getMetrics', 'getOpenApi']) await call(name, null);

  api.model.calls('issue_refund', { cents: 5_000 });
  const body = { ...TASK, metadata: { nested: [{ deep: null }] } };
  const submission = { query: wait, headers: { 'Idempotency-Key': 'k' }, body };
  const { id } = (await call('submitRun', submitter, submission)).body;
  await call('submitRun', submitter, submission);
  const [approval] = (await call('listApprovals', approver, { query: { run: id } })).body.data;
  await call('getApproval', approver, approval);
  await call('decideApproval', approver, { id: approval.id, body: { decision: 'approve', actor } });
  expect((await call('getRun', submitter, { id, query: wait })).body.receipts).toHaveLength(1);

  api.shop.answers = false;
  api.model.calls('issue_refund', { cents: 100 });
  await call('followUpRun', submitter, { id, query: wait, body: { input: 'And a dollar more.' } });
  const [operation] = (await call('listOperations', operator, { query: { status: 'unconfirmed' } })).body.data;
  await call('recheckOperation', operator, { id: operation.id, query: wait });
  await call('resolveOperation', operator, { id: operation.id, body: { outcome: 'applied', actor, reason: 'Seen.' } });
  await call('getOperation', operator, operation);
  await call('cancelRun', operator, { id });
  await call('auditRun', operator, { id });
  await call('listRuns', operator, { query: { limit: 1 } });
  const { body: last } = await call('followRunEvents', operator, { id });
  await call('followRunEvents', operator, { id, headers: { 'Last-Event-ID': last.id } });

  const delivery = await eventually(async () => {
    const { data } = (await call('listDeliveries', operator, { query: { run: id, status: 'delivered' } })).body;
    expect(data).not.toEqual([]);
    return data[0];
  });
  await call('getDelivery', operator, delivery);
  await call('redeliver', operator, delivery);
  await call('redeliverDead', operator);

  await call('pause', operator, { body: { tenant: api.tenant, reason: 'A drill.' } });
  api.model.fails(401, 'authentication_error');
  const { body: held } = await call('submitRun', submitter, { body: TASK });
  expect((await call('listStuck', operator)).body.data).toHaveLength(1);
  expect((await call('listPauses', operator)).body.data).toHaveLength(1);
  await call('resume', operator, { body: { tenant: api.tenant } });
  await call('getRun', operator, { id: held.id, query: wait });
  expect((await call('retryRuns', operator, { body: { filter: {}, dryRun: true } })).body.retried).toBe(1);
  await call('retryRun', operator, { id: held.id, query: wait });
  await call('getRunTimeline', operator, { id });
  await call('listRunTurns', approver, { id });
  await call('listAgents', submitter);
  await call('eraseRun', operator, { id });
  await call('listOutcomes', operator, { query: { period: 'hour' } });
  await call('listActions', operator);
  await call('listWorkers', await api.as('operator', null));

  const signIn = { body: { keys: [approver.key.secret] } };
  const session = await call('signIn', null, signIn);
  const [Cookie] = session.headers.get('set-cookie').split(';');
  const proofs = { Cookie, [document.components.securitySchemes.csrfToken.name]: session.body.csrfToken };
  for (const name of ['getSession', 'signOut']) await call(name, null, { proofs });

  const listed = operations.flatMap(({ operationId, responses }) =>
    Object.keys(responses).flatMap((status) => (status < '300' ? `${operationId} ${status}` : [])),
  );
  expect([...answered].sort()).toEqual(listed.sort());
});

test('each route takes the roles that it lists, and no others', async () => {
  const { run, operation } = await api.unconfirmed();
  const { approval } = await api.awaitingApproval();
  const [delivery] = (await api.operator.get('/v1/deliveries')).body.data;
  const ids = { runs: run.id, approvals: approval.id, operations: operation.id, deliveries: delivery.id };

  const keys = { submitter: api.submitter, approver: api.approver, operator: await api.as('operator', null) };
  const bodies = { retryRuns: { filter: {}, dryRun: true } };

  for (const { operationId, security, tags, requestBody } of operations.filter(({ tags }) => tags[0] !== 'session')) {
    const asking = { id: ids[tags[0]], body: requestBody && (bodies[operationId] ?? {}) };
    expect((await call(operationId, null, asking)).status, operationId).toBe(security.length > 0 ? 401 : 200);
    for (const [role, key] of Object.entries(keys)) {
      const listed = security.length === 0 || security.some(({ apiKey }) => apiKey?.includes(role));
      expect((await call(operationId, key, asking)).status !== 403, `${operationId} ${role}`).toBe(listed);
    }
  }
});

test('refusals come in the form that it says', async () => {
  const { run, approval } = await api.awaitingApproval();
  const hasty = await api.as('submitter', 'hasty');
  const keyed = (input) => ({ query: { wait: 20 }, headers: { 'Idempotency-Key': 'k' }, body: { ...TASK, input } });
  await call('submitRun', api.submitter, keyed('One.'));
  await call('submitRun', hasty, keyed('One.'));

  const answers = [
    await call('getRun', api.submitter, approval),
    await call('followUpRun', api.submitter, { id: run.id, body: { input: 'More.' } }),
    await call('submitRun', api.submitter, keyed('Two.')),
    await call('submitRun', hasty, { body: TASK }),
    await call('signIn', null, { body: { keys: ['rb_none'] } }),
    await call('getSession', null),
    await call('signOut', null),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 409, 422, 429, 401, 401, 401]);
});

test.each([
  [{ priority: 1_000, budget: { usd: null }, input: [{ type: 'text', text: 'Hi.' }] }, 201],
  [{ priority: 1_001 }, 400],
  [{ colour: 'red' }, 400],
  [{ input: ' ' }, 400],
  [{ actor: {} }, 400],
])("the task's schema and the route agree about %j", async (fields, status) => {
  const body = { ...TASK, ...fields };
  const { schema } = document.paths['/v1/runs'].post.requestBody.content['application/json'];

  expect((await call('submitRun', api.submitter, { body })).status).toBe(status);
  expect(faults(schema, body).length === 0).toBe(status === 201);
});
