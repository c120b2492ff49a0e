import { type ReadOutcome, type ReadTool, type ReadyTool, recordRead } from '@readback/core';
import { contextOf, type Engine, keptOf, type Lease, observeTool, type ToolPass } from '@readback/engine';
import { failureFrom, gatekeepers, isFailure, passGate } from './gate.ts';

export async function runRead(engine: Engine, lease: Lease, tool: ReadyTool<ReadTool>, pass: ToolPass): Promise<void> {
  const outcome = await read(engine, lease, tool, pass);
  pass.report(outcome);
  await lease.commit((draft) => recordRead(draft, lease.claim.step, gatekeepers(engine.catalogue, tool), outcome));
}

async function read(engine: Engine, lease: Lease, tool: ReadyTool<ReadTool>, pass: ToolPass): Promise<ReadOutcome> {
  const verdict = await passGate(engine, lease, lease, tool);
  if (isFailure(verdict)) return verdict;
  pass.begin();
  try {
    return await observeTool(engine, lease, 'execute', () =>
      lease.within(tool.timeoutMs, async (bounds): Promise<ReadOutcome> => {
        const returned = await tool.definition.run(verdict.input, contextOf(lease, bounds));
        return { kind: 'returned', ...(await keptOf(engine, lease, tool, returned)) };
      }),
    );
  } catch (err) {
    return failureFrom(engine, lease, err);
  }
}
