// A stand-in for the model that goes by rules, so that the console's demo answers whatever it is sent.
import { setTimeout as sleep } from 'node:timers/promises';
import { type ReceivedRequest, type ReplyBlock, type ReplySpec, text, toolResults, toolUse } from '@readback/testing';

export const SUGGESTIONS = [
  'returns, on behalf of C-17: "Please refund ORD-47."',
  'supplier, on behalf of buyer-4: "Change the address of S-4 to 3 High Street, Ely."',
];

const EVENT_GAP_MS = 45;

/** A tool's output or, for a write or a failure, its `status` and `message`. */
type Result = { isError: boolean } & Record<string, unknown>;

interface Situation {
  asked: string;
  /** The result of the leading call of each turn since then. */
  results: Result[];
}

function situationOf({ messages }: ReceivedRequest): Situation {
  const wordsOf = ({ role, content }: (typeof messages)[number]): string => {
    if (role !== 'user') return '';
    return typeof content === 'string' ? content : content.map((block) => block.text ?? '').join('');
  };
  const [asking, ...later] = messages.slice(messages.findLastIndex(wordsOf));
  const results = later.flatMap((message) => toolResults({ messages: [message] }).slice(0, 1));
  return {
    asked: asking ? wordsOf(asking) : '',
    results: results.map(({ isError, text: json }) => ({ ...JSON.parse(json), isError })),
  };
}

function returns({ asked, results: [order, verdict, refund] }: Situation): ReplyBlock[] | undefined {
  const ids = [...new Set(asked.toUpperCase().match(/ORD-\d+/g))];
  const [order_id] = ids;
  if (!order_id) return undefined;
  if (!order) return ids.map((id) => toolUse('get_order', { order_id: id }));
  if (!/refund|return/i.test(asked)) return [text(`${order_id} is your ${order.item}, and it was ${order.status}.`)];
  const reason = /damaged|broken/i.test(asked) ? 'damaged' : 'unwanted';
  if (!verdict) return [toolUse('check_return_eligibility', { order_id, reason })];
  if (verdict.decision !== 'eligible') return [text(`I cannot refund ${order_id} myself: ${verdict.why}.`)];
  if (!refund) return [toolUse('issue_refund', { order_id, cents: order.paid_cents })];
  return [text(`Your refund of $${(Number(order.paid_cents) / 100).toFixed(2)} for the ${order.item} is done.`)];
}

function supplier({ asked, results: [found, draft, change] }: Situation): ReplyBlock[] | undefined {
  const [, id, address] = asked.match(/\b(S-\d+)(?:.*? to (.{1,200}?)\.?\s*$)?/i) ?? [];
  if (!id) return undefined;
  const supplier_id = id.toUpperCase();
  if (!found) return [toolUse('supplier_lookup', { supplier_id })];
  if (!address) return [text(`${found.name} is at ${found.address}. Try "Change ${supplier_id} to 3 High Street".`)];
  if (!draft) return [toolUse('supplier_draft_change', { supplier_id, address })];
  if (!change) return [toolUse('supplier_commit_change', { supplier_id, address: draft.to })];
  return [text(`${found.name} is now at ${draft.to}.`)];
}

function contentFor(request: ReceivedRequest): ReplyBlock[] {
  const situation = situationOf(request);
  const last = situation.results.at(-1);
  if (last?.status === 'unconfirmed')
    return [text('I sent the change, but could not confirm it. A person will check.')];
  if (last?.isError) return [text(`I could not do that. ${last.message}`)];
  const agent = request.tools?.some(({ name }) => name === 'get_order') ? returns : supplier;
  return agent(situation) ?? [text(`I am a scripted model, and know two kinds of request:\n${SUGGESTIONS.join('\n')}`)];
}

export const improvise = (request: ReceivedRequest): ReplySpec => ({
  content: contentFor(request),
  beforeEvent: () => sleep(EVENT_GAP_MS),
});
