// Readback in this process, between a scripted Messages API and the test shop.
import { type ScriptedModel, startScriptedModel, type ToolResult, toolResults } from '@readback/testing';
import { type Desk, type Readback, type RunView, type StartOptions, startReadback, type Task } from 'readback';
import { expect, vi } from 'vitest';
import type { Mode } from './modes.ts';
import { Shop } from './shop.ts';
import { type TestStorage, takeStorage } from './storage.ts';
import { type Overrides, supportConfig } from './tools.ts';

export interface AppOptions extends Overrides {
  start?: Pick<StartOptions, 'roles' | 'tools' | 'port'> & { redisUrl?: string };
}

/** Inside a test's own limit, so that a stuck run fails with its state shown. */
export const WAIT = { waitMs: 20_000 };

export const statuses = (run: RunView): string[] => run.calls.map((call) => call.status);

/** Calls for `model.calls(...)` and `model.callsAll()`. */
export const read = (order_id: string): [string, object] => ['get_order', { order_id }];
export const refund = (order_id: string, cents = 1_500): [string, object] => ['issue_refund', { order_id, cents }];

export const task = (input: Task['input'] = 'Hello.', rest: Partial<Task> = {}): Task => ({
  agent: 'support',
  actor: { id: 'C-17' },
  input,
  ...rest,
});

/** Asks until the answer is as expected, for states that announce themselves in no other way. */
export const eventually = <Value>(check: () => Promise<Value> | Value): Promise<Value> =>
  vi.waitFor(check, { timeout: WAIT.waitMs, interval: 10 });

export async function startApp(mode: Mode, options: AppOptions = {}): Promise<App> {
  const [storage, model, shop] = await Promise.all([takeStorage(mode), startScriptedModel(), Shop.start()]);
  const app = new App(storage, model, shop);
  await app.restart(options);
  return app;
}

export class App implements AsyncDisposable {
  readonly storage: TestStorage;
  readonly model: ScriptedModel;
  readonly shop: Shop;
  readonly logs: { level: string; msg: string; [field: string]: unknown }[] = [];
  readback!: Readback;
  readonly #stops: (() => Promise<void>)[] = [];

  constructor(storage: TestStorage, model: ScriptedModel, shop: Shop) {
    this.storage = storage;
    this.model = model;
    this.shop = shop;
  }

  /** The desk of tenant `acme`, whose customer C-17 owns orders A1 to A3. */
  get desk(): Desk {
    return this.readback.tenant('acme');
  }

  submit(input?: Task['input'], rest?: Partial<Task>): Promise<RunView> {
    return this.desk.runs.submit(task(input, rest));
  }

  /** Resolves once the run has ended or awaits a person. So do `wait` and `followUp`. */
  runToEnd(input?: Task['input'], rest?: Partial<Task>): Promise<RunView> {
    return this.desk.runs.submit(task(input, rest), WAIT);
  }

  wait({ id }: { id: string }): Promise<RunView> {
    return this.desk.runs.get(id, WAIT);
  }

  followUp({ id }: { id: string }, input: Task['input']): Promise<RunView> {
    return this.desk.runs.followUp(id, { input }, WAIT);
  }

  /** Resolves with the run once it matches, as by `toMatchObject`. */
  until({ id }: { id: string }, expected: object): Promise<RunView> {
    return eventually(async () => {
      const run = await this.desk.runs.get(id);
      expect(run).toMatchObject(expected);
      return run;
    });
  }

  /** Decides the run's pending approval, and waits as `wait` does. */
  async decide(run: { id: string }, decision: 'approve' | 'deny'): Promise<RunView> {
    const { data } = await this.desk.approvals.list({ run: run.id });
    await this.desk.approvals.decide(data[0].id, { decision, actor: { id: 'manager' } });
    return this.wait(run);
  }

  /** The results that a request to the model ended with. The latest request by default. */
  results(request = -1): ToolResult[] {
    return toolResults(this.model.requests.at(request) ?? { messages: [] });
  }

  /** Stops Readback and starts it on the same storage. The options replace the earlier ones. */
  async restart(options: AppOptions = {}): Promise<void> {
    await this.readback?.stop();
    this.readback = await this.startPeer(options);
  }

  /** One more Readback on the same storage, which takes a server mode. */
  async startPeer(options: AppOptions = {}): Promise<Readback> {
    const log = (level: string) => (fields: object, msg: string) => void this.logs.push({ ...fields, level, msg });
    const logger = { debug: () => {}, info: log('info'), warn: log('warn'), error: log('error') };
    const config = supportConfig(this.shop.url, this.model.clientOptions, options);
    await this.storage.beforeStart();
    const readback = await startReadback(config, { ...this.storage.options, logger, ...options.start });
    this.beforeDispose(readback.stop);
    return readback;
  }

  /** For whatever else uses the storage, which must have stopped before that is passed on. */
  beforeDispose(stop: () => Promise<void>): void {
    this.#stops.push(stop);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#stops.map((stop) => stop()));
    await Promise.all([this.model.close(), this.shop[Symbol.asyncDispose](), this.storage.release()]);
    expect(this.model.refusals, 'requests that the API refused').toEqual([]);
  }
}
