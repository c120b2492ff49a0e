import type { IncomingHttpHeaders } from 'node:http';

export interface Block {
  type: string;
  [field: string]: unknown;
}

export interface Message {
  role: 'user' | 'assistant';
  content: string | readonly Block[];
}

export interface Turn extends Message {
  content: Block[];
}

export interface Tool {
  name: string;
  /** Names a server tool, unless it is absent or `custom`. */
  type?: string | null;
  input_schema?: Record<string, unknown>;
  strict?: boolean;
  [field: string]: unknown;
}

export interface RequestBody {
  model: string;
  max_tokens: number;
  messages: readonly Message[];
  system?: string | readonly Block[];
  tools?: readonly Tool[];
  tool_choice?: { type: string };
  output_config?: { format?: { schema: Record<string, unknown> } | null; [field: string]: unknown };
  context_management?: { edits?: readonly { type: string; trigger?: { value: number } | null }[] } | null;
  stream?: boolean;
  [field: string]: unknown;
}

/** A parsed body. The three added fields are not enumerable, so it compares equal to what was sent. */
export interface ReceivedRequest extends RequestBody {
  readonly raw: string;
  /** Milliseconds since the epoch. */
  readonly receivedAt: number;
  readonly headers: IncomingHttpHeaders;
}

export interface ToolResult {
  toolUseId: string;
  isError: boolean;
  text: string;
}

export function blocksOf(content: unknown): readonly Block[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return Array.isArray(content) ? content : [];
}

/** The conversation as the API sees it: adjacent messages of one role are a single turn. */
export function turnsOf(messages: readonly Message[]): Turn[] {
  const turns: Turn[] = [];
  for (const { role, content } of messages) {
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...blocksOf(content));
    else turns.push({ role, content: [...blocksOf(content)] });
  }
  return turns;
}

/** The results in the request's last user turn, in order. */
export function toolResults(request: Pick<RequestBody, 'messages'>): ToolResult[] {
  const turn = turnsOf(request.messages).findLast(({ role }) => role === 'user');
  return (turn?.content ?? [])
    .filter((block) => block.type === 'tool_result')
    .map((result) => ({
      toolUseId: String(result.tool_use_id),
      isError: result.is_error === true,
      text: blocksOf(result.content)
        .flatMap((block) => (block.type === 'text' ? [block.text] : []))
        .join('\n'),
    }));
}

/** Four characters to a token: crude, but it grows with the text as the real count does. */
export function tokensIn(text: string): number {
  return Math.ceil(text.length / 4);
}
