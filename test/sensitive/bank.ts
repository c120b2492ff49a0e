// A payout tool with sensitive fields, behind the HTTP API.
import { Rejected, readTool, writeTool } from 'readback';
import { expect } from 'vitest';
import { z } from 'zod';
import { collect, parseEvents } from '../events/support.ts';
import type { App } from '../support/app.ts';

/** The model sends this one, and reads the other from a tool. */
export const IBAN = 'DE89370400440532013000';
export const ACCOUNT = 'ACCT-5550199-SALARY';

export function expectNoSecret(value: unknown): void {
  expect(JSON.stringify(value)).not.toMatch(new RegExp(`${IBAN}|${ACCOUNT}`, 'i'));
}

export function openBank({ sensitive = true } = {}) {
  const bank = { paid: [], behaviour: 'pays' as 'pays' | 'refuses' | 'is_down' };
  const getPayee = readTool({
    name: 'get_payee',
    description: 'A payee.',
    input: z.object({}),
    output: z.object({ name: z.string(), banks: z.array(z.object({ account: z.string() })) }),
    sensitive: sensitive ? ['banks.account'] : undefined,
    authorize: () => true,
    run: () => ({ name: 'Ada', banks: [{ account: ACCOUNT }] }),
  });
  const payOut = writeTool({
    name: 'pay_out',
    description: 'Pay a payee.',
    input: z.object({ iban: z.string(), cents: z.int() }),
    output: z.object({ iban: z.string(), cents: z.int() }),
    sensitive: sensitive ? ['iban'] : undefined,
    needs: [getPayee],
    resource: ({ iban }) => `iban:${iban}`,
    businessKey: ({ iban }) => `payout:${iban}`,
    authorize: () => true,
    prepare: ({ iban }, ctx) => ({ summary: `Pay ${iban}, not ${ctx.fact(getPayee).banks[0].account}.` }),
    execute(input) {
      if (bank.behaviour === 'refuses') throw new Rejected(`${input.iban} is closed.`);
      if (bank.behaviour === 'is_down') throw new Error(`No answer about ${input.iban}.`);
      bank.paid.push(input);
    },
    readBack: () => bank.paid[0],
    matches: () => true,
    timeoutMs: 5_000,
    reconcileForMs: 50,
  });
  return Object.assign(bank, { options: { tools: [getPayee, payOut], start: { port: 0 } } });
}

/** A key of each role. `seen` gathers every body that any of them is given. */
export async function callersOf(app: App, url = (): string => app.readback.url) {
  const seen: unknown[] = [];
  async function as(role) {
    const { secret } = await app.readback.keys.create({ name: role, role, tenant: 'acme' });
    const headers = { Authorization: `Bearer ${secret}`, 'Content-Type': 'application/json' };
    async function send(method, path, body?) {
      const response = await fetch(url() + path, { method, headers, body: JSON.stringify(body) });
      const answer = await response.json();
      expect(response.ok, `${method} ${path}: ${answer.detail}`).toBe(true);
      seen.push(answer);
      return answer;
    }
    const stream = async (id) => parseEvents(await fetch(`${url()}/v1/runs/${id}/events`, { headers }));
    return { get: (path) => send('GET', path), post: (path, body?) => send('POST', path, body), stream };
  }
  const [submitter, approver, operator] = await Promise.all(['submitter', 'approver', 'operator'].map(as));

  /** Has each role read all that there is about a run that has ended. */
  async function readAll(id: string): Promise<void> {
    const ofRun = ['', '/audit', '/timeline', '/turns'].map((part) => `/v1/runs/${id}${part}`);
    for (const caller of [submitter, approver, operator]) {
      for (const path of [...ofRun, '/v1/runs', '/v1/deliveries']) await caller.get(path);
      for (const { id } of (await caller.get('/v1/approvals?status=any')).data) await caller.get(`/v1/approvals/${id}`);
      for (const { id } of (await caller.get('/v1/operations')).data) await caller.get(`/v1/operations/${id}`);
      seen.push(await collect(await caller.stream(id)));
    }
    await operator.get('/v1/actions');
  }
  return { submitter, approver, operator, seen, readAll };
}
