// What Readback must make of each recorded reply. Every request after it is answered with plain text.
import type { RunStatus } from 'readback';

export interface Expectation {
  status: RunStatus;
  /** `end_turn` by default. */
  stopReason?: string;
  /** The tools that run, in order. */
  calls?: string[];
  /**
   * What the next request shows of the reply: all of it as its closing message, all of it ahead of a user's message,
   * or none of it. With `none possible` a follow-up is refused.
   */
  next: 'continues it' | 'answers it' | 'omits it' | 'none possible';
  container?: true;
  /** The reply that must come before: another file, or the one in this file's own recorded request. */
  after?: { file: string } | 'its request';
}

const answer: Expectation = { status: 'answered', next: 'answers it' };
const calling = (...calls: string[]): Expectation => ({ ...answer, calls });
const askedAgain: Expectation = { status: 'answered', next: 'omits it' };

export const EXPECTATIONS = new Map<string, Expectation>([
  ['cache-read-and-write.json', answer],
  ['code-execution-container.sse', { ...answer, container: true }],
  ['compaction.sse', answer],
  ['document-citations.sse', answer],
  ['empty-reply.json', askedAgain],
  ['error-400-prompt-too-long.json', { status: 'truncated', stopReason: 'prompt_too_long', next: 'none possible' }],
  ['error-400-unknown-tool-result.json', { status: 'failed', stopReason: 'bad_request', next: 'none possible' }],
  ['error-401-bad-key.json', { status: 'failed', stopReason: 'bad_credentials', next: 'omits it' }],
  ['error-404-unknown-model.json', { status: 'failed', stopReason: 'unknown_model', next: 'omits it' }],
  ['max-tokens-inside-tool-input.sse', askedAgain],
  ['parallel-tool-calls.json', calling(...Array(4).fill('retrieve_entity_info'))],
  ['pause-turn.json', { status: 'answered', next: 'continues it' }],
  ['redacted-thinking.sse', answer],
  ['refusal-after-output.sse', { status: 'refused', stopReason: 'refusal', next: 'omits it' }],
  ['resumed-server-call.json', { ...calling('add'), after: 'its request' }],
  ['streamed-tool-input.sse', calling('get_weather')],
  ['thinking-signature.sse', answer],
  ['thinking-then-tool.json', calling('get_user_country')],
  ['tool-call-from-code.sse', { ...calling('rollDie'), container: true }],
  ['tool-without-arguments.sse', calling('updateIssueList')],
  ['web-search-citations.json', answer],
  [
    'whole-reply-in-message-start.sse',
    { ...calling('rollDie', 'rollDie'), container: true, after: { file: 'tool-call-from-code.sse' } },
  ],
]);

/** The fields of each tool that a recording calls, the cut call's included. */
export const TOOL_FIELDS: Record<string, string[]> = {
  add: ['a', 'b'],
  get_user_country: [],
  get_weather: ['location', 'units'],
  make_file: ['filename', 'lines_of_text'],
  retrieve_entity_info: ['name'],
  rollDie: ['player'],
  updateIssueList: [],
};
