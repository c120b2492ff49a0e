import { Readable } from 'node:stream';
import { LIMITS } from '@readback/core';
import { expect, test } from 'vitest';
import { expectProblem, shareApi, TASK } from './api.ts';

const api = await shareApi();
const task = (fields = {}) => JSON.stringify({ ...TASK, ...fields });
const withMetadata = (json) => `${task().slice(0, -1)},"metadata":${json}}`;
const submit = (body, headers?) => api.submitter.send('POST', '/v1/runs?wait=20', body, headers);
const storedRuns = async () => (await api.submitter.get('/v1/runs')).body.data;

test.each([
  ['nothing', () => '', 'empty'],
  ['cut JSON', () => task().slice(0, -4), 'not valid JSON'],
  ['a form', () => 'agent=support', 'not valid JSON'],
  ['Latin-1', () => Buffer.from(task({ input: 'café' }), 'latin1'), 'UTF-8'],
  ['null', () => 'null', 'expected object'],
  ['a list', () => '[]', 'expected object'],
  ['an undeclared field', () => task({ tenant: 'other' }), 'tenant'],
  ['an unknown agent', () => task({ agent: 'sales' }), 'sales'],
  ['an empty actor', () => task({ actor: { id: '' } }), 'actor.id'],
  ['a tool result', () => task({ input: [{ type: 'tool_result', tool_use_id: 'x' }] }), 'input'],
  ['deep metadata', () => withMetadata(`${'{"a":'.repeat(64)}1${'}'.repeat(64)}`), 'deeper than 64'],
  ['20 MB of [', () => '['.repeat(LIMITS.bodyBytes), 'deeper than 64'],
  ['millions of values', () => `{"input":[${'0,'.repeat(5e6)}0]}`, 'values'],
  ['a __proto__ field', () => `{"__proto__":{},${task().slice(1)}`, '__proto__'],
  ['a __proto__ key in metadata', () => withMetadata('{"a":[{"\\u005f_proto__":1}]}'), '__proto__'],
  ['an integer that would be rounded', () => withMetadata('{"id":9007199254740993}'), '9007199254740993'],
  ['a number that would overflow', () => withMetadata('{"a":"\\\\","n":1e999}'), 'send it as a string'],
])('a body of %s is a 400, and stores nothing', async (_, body, detail) => {
  expectProblem(await submit(body()), 400, 'invalid_request', detail);
  expect(await storedRuns()).toEqual([]);
});

test.each([
  ['declared', (bytes) => bytes],
  ['chunked', (bytes) => Readable.from([bytes, bytes])],
])('a body past the limit, %s, is a 413 that the client gets to read', async (_, wrap) => {
  expectProblem(await submit(wrap(Buffer.from(task().padEnd(LIMITS.bodyBytes + 1)))), 413, 'body_too_large');
  expect(await storedRuns()).toEqual([]);
});

test('a length past the limit is refused before the body is sent', async () => {
  const { request, answer } = await api.submitter.begin('POST', '/v1/runs', { 'Content-Length': 1e9 });
  expectProblem(await answer, 413, 'body_too_large');
  request.destroy();
});

test('a client that keeps no connection alive gets to read the 413 too', async () => {
  const bytes = Buffer.alloc(LIMITS.bodyBytes + 1);
  const headers = { Connection: 'close', 'Content-Length': bytes.length };
  const { request, answer } = await api.submitter.begin('POST', '/v1/runs', headers);
  request.end(bytes);
  expectProblem(await answer, 413, 'body_too_large');
});

test('an upload that is broken off stores nothing', async () => {
  const { request, answer } = await api.submitter.begin('POST', '/v1/runs', { 'Content-Length': 1_000 });
  request.write(task(), () => request.destroy());
  await expect(answer).rejects.toThrow('socket hang up');
  expect(await storedRuns()).toEqual([]);
  expect(api.logs).not.toContainEqual(expect.objectContaining({ message: 'a request failed' }));
});

test.each([
  ['the content type of curl -d', () => task(), { 'Content-Type': 'application/x-www-form-urlencoded' }],
  ['a BOM and CRLF', () => `\uFEFF${task()}\r\n`, {}],
  ['as many bytes as the limit', () => task().padEnd(LIMITS.bodyBytes), {}],
])('a body with %s is accepted', async (_, body, headers) => {
  expect(await submit(body(), headers)).toMatchObject({ status: 201, body: { status: 'answered' } });
});

test('metadata comes back as sent, with brackets and long numbers inside its strings', async () => {
  const metadata = {
    text: `"${'['.repeat(100)} 9007199254740993\\`,
    numbers: [0.1, -5e-7, 2 ** 53 - 1],
    constructor: 1,
  };
  expect((await submit(task({ metadata }))).body.metadata).toEqual(metadata);
});

test('a NUL and half an emoji are accepted, and reach the model well-formed', async () => {
  const { body } = await submit(task({ input: 'a\0b\ud83d', metadata: { 'k\0': '\ud83d' } }));

  expect(body).toMatchObject({ status: 'answered', metadata: { 'k\uFFFD': '\uFFFD' } });
  expect(JSON.stringify(api.model.requests[0])).toContain('a\uFFFDb\uFFFD');
});
