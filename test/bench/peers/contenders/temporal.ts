// One workflow per run; one activity per model or tool call. Local activities are not used,
// because their results are not recorded until the workflow task ends.
import { fileURLToPath } from 'node:url';
import { Client } from '@temporalio/client';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { callModel, runTool } from '../agent.ts';
import { env, knob, type Start } from '../contender.ts';
import type { agent } from './temporal.workflow.ts';

const start: Start = async ({ concurrency, namespace: taskQueue }) => {
  Runtime.install({ logger: new DefaultLogger('ERROR') });
  const connection = await NativeConnection.connect({ address: env('TEMPORAL_ADDRESS') });
  const worker = await Worker.create({
    connection,
    taskQueue,
    workflowsPath: fileURLToPath(new URL('./temporal.workflow.ts', import.meta.url)),
    activities: { callModel, runTool },
    maxCachedWorkflows: Math.max(100, 2 * concurrency),
    maxConcurrentWorkflowTaskExecutions: Math.max(40, concurrency),
    maxConcurrentActivityTaskExecutions: 32 * concurrency + 32,
    maxConcurrentWorkflowTaskPolls: knob('POLLERS', 10),
    maxConcurrentActivityTaskPolls: knob('POLLERS', 10),
  });
  const running = worker.run();
  // Eager start needs the client to share the worker's connection.
  const { workflow } = new Client({ connection });
  return {
    run: (task) =>
      workflow.execute<typeof agent>('agent', {
        taskQueue,
        workflowId: task.id,
        args: [task],
        requestEagerStart: true,
      }),
    resume: (task) => workflow.getHandle<typeof agent>(task.id).result(),
    async stop() {
      worker.shutdown();
      await running;
      await connection.close();
    },
  };
};
export default start;
