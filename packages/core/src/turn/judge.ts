// Whether a reply may enter the history, which the API would otherwise refuse for ever after.
import { isRecord, type Json, mapStrings } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { type Ending, type StopName, stoppedBy } from '../run/endings.ts';
import type { Run } from '../run/state.ts';
import type { AgentSnapshot, Block, Prose, Reply, ToolUse } from './reply.ts';

export type Verdict =
  | { kind: 'calls'; content: Block[]; uses: ToolUse[] }
  | { kind: 'answer'; content: Block[] }
  | { kind: 'pause'; content: Block[] }
  /** Nothing is stored, and the turn may be asked again. */
  | { kind: 'discard'; reason: StopName }
  /** Nothing is stored, and asking again would not help. */
  | { kind: 'stop'; ending: Ending };

/** The request could not succeed as it was, and is made again with this change. */
export interface Amendment {
  kind: 'amend';
  change: 'shrink_context' | 'new_container';
}

const discard = (reason: StopName): Verdict => ({ kind: 'discard', reason });

export function judgeReply(reply: Reply, earlierCalls: readonly { toolUseId: string }[]): Verdict {
  const { stopReason } = reply;
  if (stopReason === 'compaction' && reply.content.at(-1)?.type === 'compaction') {
    return judgeContent({ ...reply, stopReason: 'pause_turn' }, earlierCalls);
  }
  switch (stopReason) {
    case 'tool_use':
    case 'end_turn':
    case 'stop_sequence':
    case 'pause_turn':
      return judgeContent(reply, earlierCalls);
    case 'max_tokens':
    case 'schema_enforcement_failed':
    case 'server_timeout':
      return discard(stopReason);
    case null:
      return discard('malformed_reply');
    case 'refusal':
    case 'model_context_window_exceeded':
      return { kind: 'stop', ending: stoppedBy(stopReason) };
    default:
      return { kind: 'stop', ending: { reason: stopReason, status: 'failed' } };
  }
}

/** Whether another request may avoid the ending that this one met. The API's wording can change, so it is not read. */
export function judgeEnding(
  ending: Ending,
  { turn, containerId, serverCallOpen }: Readonly<Run>,
  { context }: AgentSnapshot,
): Amendment | Extract<Verdict, { kind: 'stop' }> {
  const { reason } = ending;
  if (reason === 'model_context_window_exceeded' || reason === 'prompt_too_long') {
    const canShrink = context && (context.afterTokens ?? Infinity) > LIMITS.leastCompactionTokens;
    if (canShrink && !turn.shrinking) return { kind: 'amend', change: 'shrink_context' };
  } else if (reason === 'bad_request' && turn.doublings > 0) {
    // The API took this history with less room, so the model has no more to give.
    return { kind: 'stop', ending: stoppedBy('max_tokens', ending.detail) };
  } else if ((reason === 'bad_request' || reason === 'unknown_model') && containerId !== null && !serverCallOpen) {
    // An expired container is ruled out by asking without it.
    return { kind: 'amend', change: 'new_container' };
  }
  return { kind: 'stop', ending };
}

function judgeContent(reply: Reply, earlierCalls: readonly { toolUseId: string }[]): Verdict {
  if (reply.cut) return discard('max_tokens');
  const content = fitToResend(wellFormed(reply.content));
  if (content.length === 0) return discard('empty_reply');

  const uses = content.filter((block): block is ToolUse => block.type === 'tool_use');
  const answersItself = content.some((block) => block.type === 'tool_result');
  const lacksInput = content.some(({ type, input }) => type.endsWith('tool_use') && !isRecord(input));
  if (
    answersItself ||
    lacksInput ||
    !uses.every(isWholeCall) ||
    uses.length > 0 !== (reply.stopReason === 'tool_use')
  ) {
    return discard('malformed_reply');
  }
  if (reply.stopReason === 'pause_turn') return { kind: 'pause', content };
  // A summary is no answer.
  if (content.every(({ type }) => type === 'compaction' || isThinking({ type }))) return discard('empty_reply');
  if (uses.length === 0) return { kind: 'answer', content };

  const ids = new Set(uses.map((use) => use.id));
  const repeated = ids.size < uses.length || earlierCalls.some((call) => ids.has(call.toolUseId));
  return repeated ? discard('repeated_tool_use_id') : { kind: 'calls', content, uses };
}

/** The model can write a longer name than the API takes back. */
const MAX_NAME_LENGTH = 200;

function isWholeCall({ id, name }: ToolUse): boolean {
  const isNamed = typeof name === 'string' && name !== '' && name.length <= MAX_NAME_LENGTH;
  return isNamed && typeof id === 'string' && /^[\w-]+$/.test(id);
}

/** The API refuses half a surrogate pair, even one that the model wrote. */
const wellFormed = (content: Block[]): Block[] => mapStrings(content, (text) => text.toWellFormed());

const isThinking = ({ type }: Block): boolean => type === 'thinking' || type === 'redacted_thinking';

const isBlank = ({ type, text, content }: Block): boolean =>
  type === 'text' ? String(text ?? '').trim() === '' : type === 'compaction' && content === '';

/** The API sends blank blocks and can end on thinking, yet takes neither back. */
function fitToResend(content: Block[]): Block[] {
  const kept: Block[] = [];
  // Blank text may be all that parts two cited passages, so it opens the next text.
  let space = '';
  for (const block of content) {
    if (block.type !== 'text') {
      if (!isBlank(block)) kept.push(block);
    } else if (isBlank(block)) {
      space += block.text ?? '';
    } else {
      kept.push({ ...block, text: space + block.text });
      space = '';
    }
  }
  return kept.slice(0, kept.findLastIndex((block) => !isThinking(block)) + 1);
}

const textOf = (content: Block[]): string => content.map((block) => (block.type === 'text' ? block.text : '')).join('');

/** `earlier` is what the paused replies before this one said. */
export function proseOf(content: Block[], earlier: Prose = { text: '', citations: [] }): Prose {
  const texts = wellFormed(content.filter(({ type }) => type === 'text'));
  const cited = texts.flatMap(({ text, citations }) =>
    Array.isArray(citations) && citations.length > 0 ? [{ text: String(text), sources: citations as Json[] }] : [],
  );
  return { text: earlier.text + textOf(texts), citations: [...earlier.citations, ...cited] };
}

/** Code that the API is running made this call, and waits for its result. */
export const isCalledFromCode = ({ type, caller }: Block): boolean =>
  type === 'tool_use' && isRecord(caller) && caller.type !== 'direct';

export const leavesServerCallOpen = (content: Block[]): boolean =>
  content.some(isCalledFromCode) || lacksServerResult(content);

export function lacksServerResult(content: Block[]): boolean {
  const isServerCall = ({ type }: Block): boolean => type === 'server_tool_use' || type === 'mcp_tool_use';
  return content.some((call) => isServerCall(call) && !content.some((block) => block.tool_use_id === call.id));
}
