import type { Json } from '../json.ts';

/** A content block as the API sent it. Blocks that Readback does not know are stored and resent unchanged. */
export interface Block {
  type: string;
  [field: string]: unknown;
}

export interface ToolUse extends Block {
  type: 'tool_use';
  id: string;
  name: string;
  input: unknown;
}

export interface TokenUsage {
  /** Excludes tokens read from or written to the cache. */
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  /** All cache writes, those kept for an hour included. */
  cacheWriteTokens: number;
  cacheWriteHourTokens: number;
  webSearches: number;
}

/** A reply that reached `message_stop`. Whether it is fit to store is decided by `judgeReply`. */
export interface Reply {
  content: Block[];
  stopReason: string | null;
  stopSequence: string | null;
  containerId: string | null;
  /** A block was left open, or a tool's input was not one whole JSON object. */
  cut: boolean;
  /** Ids of calls whose input held a number that a double cannot represent. */
  imprecise: string[];
}

/** Failures that a later try may not meet. */
export type PassingFailure = 'rate_limited' | 'overloaded' | 'server_error' | 'unreachable' | 'broken_stream';

/** Failures that every later try would meet, and passing ones that the API says not to retry. */
export type LastingFailure =
  'bad_credentials' | 'spend_limit' | 'unknown_model' | 'prompt_too_long' | 'bad_request' | PassingFailure;

/** What came of one request to the Messages API. Tokens are billed even when the reply is lost. */
export type ModelOutcome = { usage: TokenUsage; requestId: string | null } & (
  | { kind: 'reply'; reply: Reply }
  | { kind: 'passing'; reason: PassingFailure; retryAfterMs: number | null }
  | { kind: 'lasting'; reason: LastingFailure; detail: string }
);

/** How the API shortens what the model sees of a long history. The stored history stays whole. */
export interface ContextPolicy {
  strategy: 'compact' | 'clear_tool_results';
  /** The prompt's length at which it begins. The API's default if absent. */
  afterTokens?: number;
}

/** The model's words, and the API's citations for the passages that have any. */
export interface Prose {
  text: string;
  citations: { text: string; sources: Json[] }[];
}

/** All that a run keeps of its agent, so that a deploy cannot change the prefix of its requests. */
export interface AgentSnapshot {
  model: string;
  system: string | null;
  /** Client tools, in the form that the API takes. */
  tools: { name: string; description: string; input_schema: object; strict?: boolean }[];
  serverTools: object[];
  /** The JSON schema that the final answer must meet. */
  outputSchema: object | null;
  /** Further Messages API parameters, `max_tokens` aside. */
  params: Record<string, unknown>;
  maxTokens: number;
  context?: ContextPolicy;
}
