import type { Budget } from './budget.ts';
import type { RunStatus } from './state.ts';

/** Why a request stopped going on. */
export interface Ending {
  /** The API's own stop reason, or the name of the limit or fault that ended the request. */
  reason: string;
  /** Null when the model finished, which leaves the status to what its calls did. */
  status: RunStatus | null;
  /** For the operator. */
  detail?: string;
}

const STATUS_OF = {
  cancelled: 'cancelled',
  deadline: 'budget_exceeded',
  refusal: 'refused',
  max_tokens: 'truncated',
  model_context_window_exceeded: 'truncated',
  prompt_too_long: 'truncated',
  invalid_task: 'failed',
  bad_request: 'failed',
  unknown_model: 'failed',
  empty_reply: 'failed',
  malformed_reply: 'failed',
  repeated_tool_use_id: 'failed',
  output_contract: 'failed',
  schema_enforcement_failed: 'failed',
  bad_credentials: 'failed',
  spend_limit: 'service_unavailable',
  rate_limited: 'service_unavailable',
  overloaded: 'service_unavailable',
  server_error: 'service_unavailable',
  server_timeout: 'service_unavailable',
  unreachable: 'service_unavailable',
  broken_stream: 'service_unavailable',
  worker_lost: 'service_unavailable',
  no_worker: 'service_unavailable',
} as const satisfies Record<string, RunStatus>;

export type StopName = keyof typeof STATUS_OF;

export const stoppedBy = (reason: StopName, detail?: string): Ending => ({ reason, status: STATUS_OF[reason], detail });

export const outOfBudget = (name: keyof Budget): Ending => ({ reason: `budget:${name}`, status: 'budget_exceeded' });

const HISTORY_REFUSED: readonly string[] = [
  'bad_request',
  'prompt_too_long',
  'model_context_window_exceeded',
] satisfies StopName[];

/** The history is append-only, so the API would answer any follow-up in the same way. */
export const spoilsHistory = (ending: Ending): boolean => HISTORY_REFUSED.includes(ending.reason);
