// A two-node graph, checkpointed to Postgres before each next step. It runs in the submitting process.
import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import pg from 'pg';
import { callModel, runTool } from '../agent.ts';
import { env, knob, type Start } from '../contender.ts';
import { MAX_TURNS, type Message, prompt, type Reply, textOf, toolUses } from '../loop.ts';
import type { Task } from '../workloads.ts';

const State = Annotation.Root({
  history: Annotation<Message[]>({ reducer: (old, added) => old.concat(added), default: () => [] }),
});
const lastReply = ({ history }: typeof State.State) => history.at(-1)!.content as Reply;

const start: Start = async () => {
  const checkpointer = new PostgresSaver(new pg.Pool({ connectionString: env('DATABASE_URL'), max: knob('POOL', 20) }));
  await checkpointer.setup();
  const graph = new StateGraph(State)
    .addNode('model', async ({ history }) => ({
      history: [{ role: 'assistant' as const, content: await callModel(history) }],
    }))
    .addNode('tools', async (state) => ({
      history: [{ role: 'user' as const, content: await Promise.all(toolUses(lastReply(state)).map(runTool)) }],
    }))
    .addEdge(START, 'model')
    .addConditionalEdges('model', (state) => (toolUses(lastReply(state)).length ? 'tools' : END))
    .addEdge('tools', 'model')
    .compile({ checkpointer });

  async function invoke(task: Task, input: { history: Message[] } | null): Promise<string> {
    const config = { configurable: { thread_id: task.id }, durability: 'sync' as const, recursionLimit: 2 * MAX_TURNS };
    return textOf(lastReply(await graph.invoke(input, config)));
  }
  return {
    run: (task) => invoke(task, { history: [prompt(task)] }),
    resume: (task) => invoke(task, null),
    stop: () => checkpointer.end(),
  };
};
export default start;
