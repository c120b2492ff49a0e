// A user's config on an embedded database, with a scripted model in the place of Claude.
import { checkWholeConfig, type Logger, type RunView, SetupError, type Task } from '@readback/core';
import type { Desk } from '@readback/engine';
import { forgetRuns } from '@readback/ledger';
import { type ScriptedModel, startScriptedModel } from '@readback/testing';
import type { Config } from '../index.ts';
import { readableLogLine } from '../render/log-line.ts';
import { impatient } from '../runtime/impatient.ts';
import { createLogger } from '../runtime/logger.ts';
import { type Readback, startWithEngine } from '../runtime/start.ts';
import { type Faults, STAGED, withFaults } from './faults.ts';

export interface TestAppOptions {
  /** `test` by default, as is the actor's id. */
  tenant?: string;
  actor?: Task['actor'];
  /** Stands in for each write's own, so that a write in doubt is soon `unconfirmed`. 1,000. */
  reconcileForMs?: number;
  /** How long a run may take before its test fails. 30,000. */
  waitMs?: number;
}

const OPTIONS: string[] = ['tenant', 'actor', 'reconcileForMs', 'waitMs'] satisfies (keyof TestAppOptions)[];

type Known = { id: string };
type Decider = { actor?: Task['actor']; reason?: string };

/** Each method that gives a run resolves once that has ended or awaits a person. */
export interface TestApp extends AsyncDisposable {
  model: ScriptedModel;
  faults: Faults;
  /** The library, for the app's tenant. */
  desk: Desk;
  readback: Readback;
  /** `agent` is needed when the config has more than one. */
  run(input: Task['input'], task?: Partial<Task>): Promise<RunView>;
  followUp(run: Known, input: Task['input']): Promise<RunView>;
  /** Decides the run's earliest pending approval, by default as the actor `approver`. */
  approve(run: Known, by?: Decider): Promise<RunView>;
  deny(run: Known, by?: Decider): Promise<RunView>;
  /** Asks the destination again about each of the run's writes that is `unconfirmed` or `accepted`. */
  recheck(run: Known): Promise<RunView>;
  /** Forgets the script, the faults and every run, so that one test leaves nothing for the next. */
  reset(): Promise<void>;
  stop(): Promise<void>;
}

/** Short waits, and nothing that reaches outside the test or starts a run by itself. */
const SETTINGS = {
  backoffMs: 10,
  leaseMs: 2_000,
  shutdownGraceMs: 200,
  webhooks: undefined,
  schedules: undefined,
  intake: undefined,
  retention: undefined,
} satisfies Partial<Config>;

/** A tool's own error is what its author needs to see. One that the test staged is not. */
function testLogger(): Logger {
  const write = (line: string): void => void (line.includes(STAGED) || process.stderr.write(readableLogLine(line)));
  return createLogger({ level: 'warn', errorMessages: true, write });
}

/** Starting takes a few seconds, so a file of tests does best to share one. */
export async function startTestApp(config: Config, options: TestAppOptions = {}): Promise<TestApp> {
  checkWholeConfig(config);
  const stray = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (stray) throw new SetupError(`startTestApp has no option "${stray}". It has: ${OPTIONS.join(', ')}.`);
  const { tenant = 'test', actor = { id: 'test' }, reconcileForMs = 1_000, waitMs = 30_000 } = options;
  const { agents, faults } = withFaults(impatient(config.agents, reconcileForMs));
  const model = await startScriptedModel();
  const scripted = { ...config, ...SETTINGS, agents, anthropic: model.clientOptions };
  const { readback, engine } = await startWithEngine(scripted, { embedded: 'memory', logger: testLogger() }).catch(
    async (error) => {
      await model.close();
      throw error;
    },
  );
  const desk = readback.tenant(tenant);

  async function settled({ id }: Known): Promise<RunView> {
    const run = await desk.runs.get(id, { waitMs });
    if (/The script (ran out|threw)/.test(run.stopDetail ?? '')) {
      const calls = run.calls.map(({ tool, status }) => `${tool} (${status})`).join(', ') || 'none';
      throw new SetupError(`The scripted model could not answer. ${run.stopDetail} The calls so far: ${calls}.`);
    }
    if (!['queued', 'running', 'reconciling'].includes(run.status)) return run;
    const why = run.blockedOn ? `, waiting for: ${run.blockedOn.reason}` : '';
    throw new SetupError(`The run is still ${run.status} after ${waitMs} ms${why}. If it needs longer, raise waitMs.`);
  }

  function agentOf({ agent }: Partial<Task>): string {
    const [only, other] = agents.map(({ name }) => name);
    if (agent === undefined && other) throw new SetupError(`Say which agent to run, as in { agent: '${only}' }.`);
    return agent ?? only ?? '';
  }

  const decide =
    (decision: 'approve' | 'deny'): TestApp['approve'] =>
    async (run, by) => {
      if (typeof run?.id !== 'string') throw new SetupError(`${decision} takes a run. Is an await missing?`);
      const approval = (await desk.approvals.list({ run: run.id, limit: 200 })).data.at(-1);
      if (!approval) throw new SetupError(`The run awaits no approval: it is ${(await desk.runs.get(run.id)).status}.`);
      await desk.approvals.decide(approval.id, { decision, actor: { id: 'approver' }, ...by });
      return settled(run);
    };

  let resetting = Promise.resolve();
  const stop = (): Promise<void> => readback.stop().finally(() => model.close());
  return {
    ...{ model, faults, desk, readback, stop, [Symbol.asyncDispose]: stop },
    async run(input, task = {}) {
      await resetting;
      return settled(await desk.runs.submit({ actor, ...task, agent: agentOf(task), input }));
    },
    followUp: async ({ id }, input) => settled(await desk.runs.followUp(id, { input })),
    approve: decide('approve'),
    deny: decide('deny'),
    async recheck(run) {
      const { data } = await desk.operations.list({ run: run.id, limit: 200 });
      await Promise.all(data.map(({ id }) => desk.operations.recheck(id, { waitMs })));
      return settled(run);
    },
    reset() {
      model.reset();
      faults.clear();
      resetting = forgetRuns(engine.ledger);
      return resetting;
    },
  };
}
