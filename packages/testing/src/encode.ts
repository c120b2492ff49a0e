import type { ReplyMessage } from './message.ts';
import type { ReplyBlock } from './replies.ts';
import type { Block } from './request.ts';

const fragmentsPerValue = 4;

export function encodeEvent(event: Block): string {
  return `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
}

/** The stream from `message_start` to the end of the last block. */
export function encodeOpening(message: ReplyMessage): string {
  const usage = { ...message.usage, output_tokens: 1 };
  const start = { ...message, content: [], stop_reason: null, stop_sequence: null, container: null, usage };
  return [{ type: 'message_start', message: start }, ...message.content.flatMap(blockEvents)].map(encodeEvent).join('');
}

export function encodeClosing({ stop_reason, stop_sequence, stop_details, container, usage }: ReplyMessage): string {
  const delta = { stop_reason, stop_sequence, stop_details, container };
  return encodeEvent({ type: 'message_delta', delta, usage }) + encodeEvent({ type: 'message_stop' });
}

/** The unstreamed body. `rawInput` is spliced in as text, since parsing would round its numbers. */
export function encodeWhole({ content, ...message }: ReplyMessage): string {
  const blocks = content.map(({ rawInput, unclosed: _, ...block }) =>
    rawInput === undefined ? JSON.stringify(block) : withField(block, 'input', isJson(rawInput) ? rawInput : '{}'),
  );
  return withField(message, 'content', `[${blocks.join(',')}]`);
}

function withField(object: object, name: string, json: string): string {
  return `${JSON.stringify({ ...object, [name]: undefined }).slice(0, -1)},"${name}":${json}}`;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function blockEvents({ rawInput, unclosed, ...block }: ReplyBlock, index: number): Block[] {
  const [start, ...deltas] = startAndDeltas(block, rawInput);
  return [
    { type: 'content_block_start', index, content_block: start },
    ...(index === 0 ? [{ type: 'ping' }] : []),
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    ...(unclosed ? [] : [{ type: 'content_block_stop', index }]),
  ];
}

function startAndDeltas(block: Block, rawInput: string | undefined): Block[] {
  switch (block.type) {
    case 'text': {
      const citations = Array.isArray(block.citations) ? block.citations : undefined;
      return [
        { ...block, text: '', citations: citations && [] },
        ...(citations ?? []).map((citation) => ({ type: 'citations_delta', citation })),
        ...fragments(String(block.text)).map((text) => ({ type: 'text_delta', text })),
      ];
    }
    case 'thinking':
      return [
        { ...block, thinking: '', signature: '' },
        ...fragments(String(block.thinking)).map((thinking) => ({ type: 'thinking_delta', thinking })),
        { type: 'signature_delta', signature: block.signature },
      ];
    case 'compaction':
      return [
        { type: 'compaction', content: null },
        { ...block, type: 'compaction_delta' },
      ];
    case 'tool_use':
    case 'server_tool_use': {
      const json = JSON.stringify(block.input ?? {});
      // The API opens with an empty fragment, and sends no other for a call without arguments.
      const parts = ['', ...fragments(rawInput ?? (json === '{}' ? '' : json))];
      return [{ ...block, input: {} }, ...parts.map((part) => ({ type: 'input_json_delta', partial_json: part }))];
    }
    default:
      return [block];
  }
}

function fragments(value: string): string[] {
  const characters = [...value];
  const size = Math.ceil(characters.length / fragmentsPerValue);
  const parts: string[] = [];
  for (let at = 0; at < characters.length; at += size) parts.push(characters.slice(at, at + size).join(''));
  return parts;
}
