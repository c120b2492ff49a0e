import { isWrite, postpone, type ReadTool, type ReadyTool, recordFailure, SetupError, toolQueue } from '@readback/core';
import { type Engine, guardTool, type Lease, type Service, startWorker, type ToolPass } from '@readback/engine';
import { runRead } from './read.ts';
import { runWrite } from './write.ts';

/** Each tool has a queue and a limit of its own, so a slow one takes nothing from the others. */
export function startToolWorkers(
  engine: Engine,
  names: readonly string[] = [...engine.catalogue.tools.keys()],
): Service {
  const tools = [...new Set(names)].map((name) => {
    const tool = engine.catalogue.tools.get(name);
    if (!tool) throw new SetupError(`The config has no tool named "${name}", so correct the list of tools to run.`);
    return tool;
  });
  const proposing = new Set<string>();

  function work(lease: Lease, tool: ReadyTool, pass: ToolPass): Promise<void> {
    const { call, state } = lease;
    const agent = engine.catalogue.agents.get(state.origin.agent);
    // In the middle of a deploy, another worker may have this agent.
    if (!agent) return lease.commit((draft) => postpone(draft, call.index, 'version_missing'));
    if (pass.isBarred()) return lease.commit((draft) => postpone(draft, call.index, 'breaker'));
    if (!agent.tools.has(call.tool) || call.kind !== tool.definition.kind) {
      return lease.commit((draft) =>
        recordFailure(draft, call.index, undefined, { kind: 'failed', reason: 'tool_withdrawn' }),
      );
    }
    return isWrite(tool)
      ? runWrite(engine, lease, tool, pass, proposing)
      : runRead(engine, lease, tool as ReadyTool<ReadTool>, pass);
  }

  const workers = tools.map((tool) =>
    startWorker(engine, {
      queue: toolQueue(tool.definition.name),
      concurrency: tool.definition.concurrency ?? engine.catalogue.settings.toolConcurrency,
      guard: guardTool(engine, tool.definition),
      work: (lease, pass) => work(lease, tool, pass),
    }),
  );
  return { stop: async () => void (await Promise.all(workers.map((worker) => worker.stop()))) };
}
