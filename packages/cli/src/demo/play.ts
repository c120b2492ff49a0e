// Plays one scene, then gathers what the ledger and the destination hold.
import { type ApprovalView, type AuditEntry, RequestRefused, type RunView } from '@readback/core';
import type { Ending, Scene } from './scenes.ts';
import type { Stage } from './stage.ts';

export interface Played {
  run: RunView;
  audit: AuditEntry[];
  /** Each with what people did while it was open. */
  approvals: { approval: ApprovalView; events: string[] }[];
  destination: { name: string; holds: string };
  ending: Ending;
}

const WAIT = { waitMs: 120_000 };

export async function play(stage: Stage, scene: Scene): Promise<Played> {
  const { desk, model } = stage;
  const service = scene.agent === 'returns' ? stage.shop : stage.registry;
  if (model) {
    model.reset();
    scene.script(model);
  }
  if (scene.losesReply) service.loseNextReply();

  let requestsBefore = service.writeRequests.length;
  let run: RunView = await desk.runs.submit(
    { agent: scene.agent, input: scene.input, actor: { id: scene.actor } },
    WAIT,
  );
  const events: string[] = [];
  const [open] = (await desk.approvals.list({ run: run.id })).data;
  if (open) {
    if (scene.meanwhile) {
      const before = service.writeRequests.length;
      events.push(await scene.meanwhile(stage));
      requestsBefore += service.writeRequests.length - before;
    }
    for (const id of scene.approvers ?? []) events.push(await tryToApprove(stage, open.id, id));
    run = await desk.runs.get(run.id, WAIT);
  }

  const approvals = (await desk.approvals.list({ run: run.id, status: 'any' })).data;
  const received = service.writeRequests.slice(requestsBefore);
  const { applied, ...destination } = inspect(stage, scene);
  return {
    run,
    audit: await desk.runs.audit(run.id),
    approvals: approvals.map((approval) => ({ approval, events: approval.id === open?.id ? events : [] })),
    destination,
    ending: {
      status: run.status,
      calls: run.calls.map(({ status }) => status),
      receipts: run.receipts.length,
      writes: { received: received.length, applied: applied.filter(({ key }) => received.includes(key)).length },
    },
  };
}

async function tryToApprove({ desk }: Stage, approvalId: string, id: string): Promise<string> {
  try {
    const { status } = await desk.approvals.decide(approvalId, { decision: 'approve', actor: { id } });
    return `${status} by ${id}`;
  } catch (error) {
    if (!(error instanceof RequestRefused)) throw error;
    return `${id} is refused: ${error.message}`;
  }
}

function inspect({ shop, registry }: Stage, scene: Scene): Played['destination'] & { applied: { key: string }[] } {
  if (scene.agent === 'returns') {
    const applied = shop.data.refunds.filter(({ order_id }) => order_id === scene.subject);
    const refunds = applied.map(({ refund_id, cents }) => `refund ${refund_id} of $${(cents / 100).toFixed(2)}`);
    return { name: 'shop', holds: `${scene.subject} has ${refunds.join(' and ') || 'no refund'}`, applied };
  }
  const supplier = registry.data.suppliers.find(({ id }) => id === scene.subject);
  const holds = `${scene.subject} is at ${supplier?.address} (version ${supplier?.version})`;
  return { name: 'registry', holds, applied: registry.data.changes };
}
