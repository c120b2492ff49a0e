// What the ledger is told of one request to the model.
import {
  type AgentSnapshot,
  agentNamed,
  type Catalogue,
  checkAnswer,
  costOf,
  inspectCall,
  judgeReply,
  type ModelOutcome,
  type RunState,
  stoppedBy,
  type TurnReport,
  type Usage,
} from '@readback/core';

export async function reportOn(
  catalogue: Catalogue,
  { origin, calls }: RunState,
  snapshot: AgentSnapshot,
  outcome: ModelOutcome,
): Promise<TurnReport> {
  if (outcome.kind === 'passing') return { kind: 'retry', reason: outcome.reason, retryAfterMs: outcome.retryAfterMs };
  if (outcome.kind === 'lasting') return { kind: 'stop', ending: stoppedBy(outcome.reason, outcome.detail) };

  const { reply, requestId } = outcome;
  const agent = agentNamed(catalogue, origin.agent);
  const verdict = judgeReply(reply, calls);
  switch (verdict.kind) {
    case 'calls': {
      const proposals = await Promise.all(
        verdict.uses.map((use) => inspectCall(agent, snapshot.tools, use, reply.imprecise.includes(use.id))),
      );
      return { kind: 'calls', reply, content: verdict.content, proposals, requestId };
    }
    case 'answer':
      return { ...verdict, reply, contract: await checkAnswer(snapshot.outputSchema && agent.output, verdict.text) };
    case 'pause':
      return { ...verdict, reply };
    default:
      return verdict;
  }
}

export function spentOn({ prices }: Catalogue, snapshot: AgentSnapshot, { usage }: ModelOutcome): Partial<Usage> {
  const price = prices.get(snapshot.model);
  return { ...usage, usd: price ? costOf(usage, price, snapshot.params) : null };
}
