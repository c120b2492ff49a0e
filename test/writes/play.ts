// Each message carries the model's script with it, so that runs can overlap in any order.
import { text, toolUse } from '@readback/testing';
import type { OperationView, RunView, Task } from 'readback';
import { type App, type AppOptions, read, refund, startApp } from '../support/app.ts';
import { createGate, type Gate } from '../support/gate.ts';
import type { Mode } from '../support/modes.ts';
import type { ShopRequest } from '../support/shop.ts';

export const DAY_MS = 86_400_000;

/** A message to which the model answers with these turns of calls, and then a claim of success. */
export const script = (...turns: [string, object][][]): string => JSON.stringify(turns);

export const refundOf = (order = 'A1', cents = 1_500): string => script([read(order), refund(order, cents)]);

const wordsOf = ({ content }) =>
  typeof content === 'string' ? content : content.find(({ type }) => type === 'text')?.text;

function followScript({ messages }) {
  const at = messages.findLastIndex((message) => message.role === 'user' && wordsOf(message));
  const played = messages.slice(at).filter(({ role }) => role === 'assistant').length;
  const calls = JSON.parse(wordsOf(messages[at]))[played];
  return { content: calls?.map(([name, input]) => toolUse(name, input)) ?? [text('It went through.')] };
}

/** `issueRefund` is laid over the shop's refund tool. */
export async function startRefunds(mode: Mode, issueRefund = {}, options: AppOptions = {}): Promise<App> {
  const app = await startApp(mode, { ...options, issueRefund });
  app.model.otherwise(followScript);
  return app;
}

export const writes = (run: RunView): string[] =>
  run.calls.filter(({ tool }) => tool !== 'get_order').map(({ status }) => status);

export const sentKeys = (app: App): unknown[] => app.shop.refundRequests.map(({ key }) => key);

export const paidCents = (app: App): unknown[] => app.shop.refunds.map(({ cents }) => cents);

export async function operationOf(app: App, { id }: { id: string }): Promise<OperationView> {
  return (await app.desk.operations.list({ run: id })).data[0];
}

export async function approvalOf(app: App, { id }: { id: string }) {
  return (await app.desk.approvals.list({ run: id })).data[0];
}

/** The next such request is handled when the gate is opened. */
export function hold(app: App, path: ShopRequest['path'], orderId?: string): Gate {
  const gate = createGate();
  app.shop.stage(path, (handle) => gate.pass().then(handle), { orderId });
  return gate;
}

/** For a tool with this, the next probe that finds nothing is the last that the run waits for. */
export const IMPATIENT = { reconcileForMs: 1 };

/** Takes an `IMPATIENT` tool. Its refund is still on the way, and arrives when `land` is called. */
export async function leaveUnconfirmed(app: App, message = refundOf(), rest: Partial<Task> = {}) {
  const land = app.shop.applyNextRefundLate();
  const run = await app.runToEnd(message, rest);
  if (run.status !== 'unconfirmed') throw new Error(`The run is ${run.status}.`);
  return { run, land, operation: await operationOf(app, run) };
}

export const by = (id: string) => ({ actor: { id }, reason: 'Looked it up at the shop.' });
