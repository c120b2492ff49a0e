// Each model turn is a parent job whose children are the previous turn's tool calls.
// The conversation is a Redis hash from message index to message.
import { FlowProducer, type Job, Queue, QueueEvents, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { callModel, runTool } from '../agent.ts';
import { env, knob, LEASE_MS, type Start } from '../contender.ts';
import {
  MAX_TURNS,
  type Message,
  prompt,
  type Reply,
  type ToolResult,
  type ToolUse,
  textOf,
  toolUses,
} from '../loop.ts';
import type { Task } from '../workloads.ts';

type Turn = { task: Task; turn: number };
type Outcome = { id: string; text: string } | null;

const start: Start = async ({ concurrency, namespace: prefix }) => {
  const redis = new Redis(env('REDIS_URL'), {
    maxRetriesPerRequest: null,
    enableAutoPipelining: knob('PIPELINE', 0) === 1,
  });
  const shared = { connection: redis, prefix };
  const turns = new Queue<Turn>('turns', shared);
  const flows = new FlowProducer(shared);
  const historyKey = (task: Task) => `${prefix}:history:${task.id}`;
  const jobOptions = (jobId: string) => ({ jobId, attempts: 3 });

  async function takeTurn(job: Job<Turn>): Promise<Outcome> {
    const { task, turn } = job.data;
    if (turn >= MAX_TURNS) throw new Error(`run ${task.id} exceeded ${MAX_TURNS} turns`);
    const [saved, results] = await Promise.all([
      redis.hgetall(historyKey(task)),
      turn > 0 ? job.getChildrenValues<ToolResult>() : {},
    ]);
    const at = 2 * turn;
    const input: Message = turn > 0 ? { role: 'user', content: Object.values<ToolResult>(results) } : prompt(task);
    // A retried job reuses the saved reply, which keeps its tool_use ids and so its idempotency keys.
    let reply: Reply | undefined = saved[at + 1] && JSON.parse(saved[at + 1]).content;
    if (!reply) {
      reply = await callModel([...Array.from({ length: at }, (_, i): Message => JSON.parse(saved[i])), input]);
      await redis.hset(
        historyKey(task),
        at,
        JSON.stringify(input),
        at + 1,
        JSON.stringify({ role: 'assistant', content: reply }),
      );
    }
    const uses = toolUses(reply);
    if (uses.length === 0) return { id: task.id, text: textOf(reply) };
    await flows.add({
      name: 'turn',
      queueName: 'turns',
      data: { task, turn: turn + 1 },
      opts: jobOptions(`${task.id}-${turn + 1}`),
      children: uses.map((use) => ({ name: use.name, queueName: 'tools', data: use, opts: jobOptions(use.id) })),
    });
    return null;
  }

  const lease = { ...shared, lockDuration: LEASE_MS, stalledInterval: 1000 };
  const workers = [
    new Worker(turns.name, takeTurn, { ...lease, concurrency }),
    new Worker<ToolUse>('tools', (job) => runTool(job.data), {
      ...lease,
      concurrency: knob('TOOL_SLOTS', Math.max(32, 3 * concurrency)),
    }),
  ];

  const outcomes = new Map<string, PromiseWithResolvers<string>>();
  const outcomeOf = (id: string) => outcomes.get(id) ?? outcomes.set(id, Promise.withResolvers()).get(id)!;
  const result = (task: Task) => outcomeOf(task.id).promise.finally(() => outcomes.delete(task.id));
  const events = new QueueEvents(turns.name, { ...shared, lastEventId: '0' });
  events.on('completed', ({ returnvalue }) => {
    const outcome = returnvalue as unknown as Outcome;
    if (outcome) outcomeOf(outcome.id).resolve(outcome.text);
  });
  await Promise.all([events, ...workers].map((part) => part.waitUntilReady()));

  return {
    async run(task) {
      await turns.add('turn', { task, turn: 0 }, jobOptions(`${task.id}-0`));
      return result(task);
    },
    resume: result,
    async stop() {
      await Promise.all([...workers, events, flows, turns].map((part) => part.close()));
      for await (const keys of redis.scanStream({ match: `${prefix}:*`, count: 5000 }))
        if (keys.length) await redis.unlink(keys);
      await redis.quit();
    },
  };
};
export default start;
