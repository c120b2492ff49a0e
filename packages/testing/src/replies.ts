import type { Block } from './request.ts';

export interface ReplyBlock extends Block {
  /** On a call: the literal text to send in place of `input`, such as cut JSON or a huge number. */
  rawInput?: string;
  /** Leaves out the block's `content_block_stop`. */
  unclosed?: boolean;
}

export interface ReplySpec {
  /** A call with no `id` gets a fresh one, and thinking with no `signature` a valid one. */
  content: readonly ReplyBlock[];
  /** Defaults to `tool_use` when the content holds a call, else `end_turn`. */
  stopReason?: string;
  stopSequence?: string;
  /** Laid over figures proportional to the sizes of request and reply. */
  usage?: Record<string, unknown>;
  container?: Record<string, unknown>;
  /** Nothing is sent until this settles. */
  until?: Promise<unknown>;
  /** Each event of a stream waits for this, to slow the reply or to hold it part way. */
  beforeEvent?(type: string): unknown;
  /**
   * What follows the blocks in place of `message_delta` and `message_stop`: an error event, a clean end
   * of the response, a dropped connection, or silence. Unstreamed, the error is a 529 and the rest send no body.
   */
  breakWith?: 'overloaded_error' | 'close' | 'drop' | 'hang';
  /** Sends this many bytes of the body and no more. The response still ends cleanly, unless it drops or hangs. */
  cutAtByte?: number;
}

export interface FailureOptions {
  message?: string;
  errorCode?: string;
  headers?: Record<string, string>;
}

export interface Failure extends FailureOptions {
  status: number;
  type: string;
}

export type Reply = ReplySpec | Failure;

export function text(words: string): ReplyBlock {
  return { type: 'text', text: words };
}

export function toolUse(
  name: string,
  input: unknown = {},
  options: { id?: string; rawInput?: string; unclosed?: boolean } = {},
): ReplyBlock {
  return { type: 'tool_use', name, input, ...options };
}

export function thinking(thought = ''): ReplyBlock {
  return { type: 'thinking', thinking: thought };
}

export function failure(status: number, type: string, options: FailureOptions = {}): Failure {
  return { status, type, ...options };
}
