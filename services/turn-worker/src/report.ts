// What the ledger is told of one request to the model.
import {
  type AgentSnapshot,
  agentNamed,
  type Catalogue,
  type Contract,
  checkAnswer,
  costOf,
  inspectCall,
  judgeEnding,
  judgeReply,
  lacksServerResult,
  type Message,
  type ModelOutcome,
  proseOf,
  type Reply,
  type RunState,
  stoppedBy,
  type TurnReport,
  type Usage,
} from '@readback/core';
import { spellsUnsafeNumber } from '@readback/model';

const ROUNDED: Contract = { problem: 'A number has more digits than can be kept exactly.' };

export async function reportOn(
  catalogue: Catalogue,
  state: RunState,
  snapshot: AgentSnapshot,
  history: readonly Message[],
  outcome: ModelOutcome,
): Promise<TurnReport> {
  const report =
    outcome.kind === 'reply' ? await onReply(catalogue, state, snapshot, outcome.reply) : onFailure(outcome);
  if (state.run.serverCallOpen && 'content' in report) {
    const earlier = history.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
    report.stillOpen = lacksServerResult([...earlier, ...report.content]);
  }
  const judged = report.kind === 'stop' ? judgeEnding(report.ending, state.run, snapshot) : report;
  return { ...judged, requestId: outcome.requestId };
}

function onFailure(outcome: Exclude<ModelOutcome, { kind: 'reply' }>): TurnReport {
  if (outcome.kind === 'passing') return { kind: 'retry', reason: outcome.reason, retryAfterMs: outcome.retryAfterMs };
  return { kind: 'stop', ending: stoppedBy(outcome.reason, outcome.detail) };
}

async function onReply(
  catalogue: Catalogue,
  { origin, calls }: RunState,
  snapshot: AgentSnapshot,
  reply: Reply,
): Promise<TurnReport> {
  const agent = agentNamed(catalogue, origin.agent);
  const verdict = judgeReply(reply, calls);
  switch (verdict.kind) {
    case 'calls': {
      const proposals = await Promise.all(
        verdict.uses.map((use) => inspectCall(agent, snapshot.tools, use, reply.imprecise.includes(use.id))),
      );
      return { kind: 'calls', reply, content: verdict.content, proposals };
    }
    case 'answer': {
      const { text } = proseOf(reply.content);
      const schema = snapshot.outputSchema && agent.output;
      const contract = await checkAnswer(schema, text);
      const isRounded = schema && 'output' in contract && spellsUnsafeNumber(text);
      return { ...verdict, reply, contract: isRounded ? ROUNDED : contract };
    }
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
