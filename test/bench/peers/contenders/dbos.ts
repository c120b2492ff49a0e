// One workflow per run, started through a DBOS queue; one checkpointed step per model or tool call.
import { DBOS } from '@dbos-inc/dbos-sdk';
import { callModel, runTool } from '../agent.ts';
import { type Contender, env, knob, type Options, type Start } from '../contender.ts';
import { loop } from '../loop.ts';
import type { Task } from '../workloads.ts';

const model = DBOS.registerStep(callModel, { name: 'model' });
const tool = DBOS.registerStep(runTool, { name: 'tool' });
const agent = DBOS.registerWorkflow(
  (task: Task) => loop(task, { model, tools: (uses) => Promise.all(uses.map((use) => tool(use))) }),
  { name: 'agent' },
);

export async function startDbos({ concurrency }: Options, queueName?: string): Promise<Contender> {
  DBOS.setConfig({
    name: 'bench',
    applicationVersion: '1',
    systemDatabaseUrl: env('DATABASE_URL'),
    systemDatabasePoolSize: knob('POOL', 20),
    logLevel: 'error',
    enableOTLP: false,
    tracingEnabled: false,
  });
  await DBOS.launch();
  // The queue and the result are both polled, by default once a second: poll fast when idle, slower under load.
  const minPollingIntervalMs = knob('QUEUE_POLL_MS', concurrency === 1 ? 5 : 20);
  const polling = { pollingIntervalMs: knob('RESULT_POLL_MS', Math.max(5, 2 * concurrency)) };
  if (queueName) await DBOS.registerQueue(queueName, { workerConcurrency: concurrency, minPollingIntervalMs });
  return {
    async run(task) {
      const handle = await DBOS.startWorkflow(agent, { workflowID: task.id, queueName })(task);
      return handle.getResult(polling);
    },
    resume: (task) => DBOS.retrieveWorkflow<string>(task.id).getResult(polling),
    stop: () => DBOS.shutdown(),
  };
}

const start: Start = (options) => startDbos(options, 'runs');
export default start;
