import { randomUUID } from 'node:crypto';
import type { ReplyBlock, ReplySpec } from './replies.ts';
import { type ReceivedRequest, tokensIn } from './request.ts';
import { signatureFor } from './rules/signatures.ts';

export interface ReplyMessage {
  id: string;
  type: 'message';
  role: 'assistant';
  model: string;
  content: ReplyBlock[];
  stop_reason: string;
  stop_sequence: string | null;
  stop_details: null;
  container: Record<string, unknown> | null;
  usage: Record<string, unknown>;
}

export function freshId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll('-', '')}`;
}

/** Fills in all that a spec may leave out. */
export function composeMessage(spec: ReplySpec, request: ReceivedRequest): ReplyMessage {
  const hasCalls = spec.content.some(({ type }) => type === 'tool_use');
  return {
    id: freshId('msg'),
    type: 'message',
    role: 'assistant',
    model: request.model,
    content: spec.content.map((block) => completeBlock(block, request)),
    stop_reason: spec.stopReason ?? (hasCalls ? 'tool_use' : 'end_turn'),
    stop_sequence: spec.stopSequence ?? null,
    stop_details: null,
    container: spec.container ?? null,
    usage: {
      input_tokens: tokensIn(request.raw),
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: 0,
      output_tokens: tokensIn(JSON.stringify(spec.content)),
      ...spec.usage,
    },
  };
}

function completeBlock(block: ReplyBlock, request: ReceivedRequest): ReplyBlock {
  switch (block.type) {
    case 'tool_use':
      return { ...block, id: block.id ?? freshId('toolu'), caller: block.caller ?? { type: 'direct' } };
    case 'server_tool_use':
      return { ...block, id: block.id ?? freshId('srvtoolu') };
    case 'thinking':
      return { ...block, signature: block.signature ?? signatureFor(request, block.thinking) };
    default:
      return block;
  }
}
