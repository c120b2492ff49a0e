// Every way in which a call can settle: its status, and the sentence that the model is given.
import type { CallStatus } from './call.ts';

const NOT_ALLOWED = 'This is not available to the current user.';
const DO_NOT_RETRY = 'Do not try it again, and do not say that it succeeded or failed. A person will check.';

export const REASONS = {
  returned: ['completed', ''],
  asked_user: ['completed', 'The question was put to the user. Their answer follows.'],
  acknowledged: ['completed', 'The destination acknowledged the change. It was not read back.'],
  resolved_applied: ['completed', 'A person confirmed that the change was applied.'],
  read_back: ['verified', 'The change was applied and read back.'],
  not_final: ['accepted', 'The destination accepted the change, but it is not final. Do not send it again.'],

  unknown_tool: ['invalid', 'There is no tool of this name.'],
  bad_input: ['invalid', 'The input is not valid.'],
  called_from_code: ['invalid', 'This may need an approval, which running code cannot wait for. Call it directly.'],
  server_call_open: ['invalid', 'The user cannot be asked while a server tool is running. Ask again after its result.'],

  not_allowed: ['denied', NOT_ALLOWED],
  denied_by_tool: ['denied', NOT_ALLOWED],
  approval_denied: ['denied', 'An approver declined this change. It was not made.'],
  approval_expired: ['denied', 'Nobody approved this change in time. It was not made.'],

  timed_out: ['timeout', 'The service did not answer in time.'],
  unavailable: ['unavailable', 'The service could not be reached, and nothing was changed.'],
  tool_error: ['unavailable', 'The tool failed, and nothing was changed.'],
  gate_error: ['unavailable', 'Permission could not be checked, and nothing was changed.'],
  worker_lost: ['unavailable', 'The tool stopped before it finished, and nothing was changed.'],
  waited_too_long: ['unavailable', 'The call could not be started in time, and nothing was changed.'],
  tool_withdrawn: ['unavailable', 'This tool is no longer offered.'],
  bad_output: ['unavailable', 'The service gave an answer that could not be used.'],

  rejected: ['rejected', 'The destination refused this.'],
  failed_at_destination: ['rejected', 'The destination reports that the change failed.'],
  resolved_not_applied: ['rejected', 'A person confirmed that the change was not applied.'],

  conflict: ['conflict', 'The record has changed, so this was not done.'],
  stale_facts: ['conflict', 'The record changed after it was read, so this was not done. Read it again.'],
  resource_in_doubt: ['conflict', 'An earlier change to this record is unconfirmed, so this one was not made.'],
  business_key_taken: ['conflict', 'This conflicts with another request, so it was not done.'],

  need_missing: ['skipped', 'This was not run, because another tool must be called for the same object before it.'],
  need_failed: ['skipped', 'This was not run, because a call that it depends on did not succeed.'],
  need_circular: ['skipped', 'This was not run, because it depends on a call that depends on it.'],
  earlier_write_failed: ['skipped', 'This was not run, because an earlier change in this turn did not succeed.'],

  run_stopped: ['cancelled', 'The request was stopped before this finished, and it changed nothing.'],

  mismatch: ['unconfirmed', `The destination's record differs from what was asked. ${DO_NOT_RETRY}`],
  no_finding: ['unconfirmed', `The change was sent, but its outcome is unknown. ${DO_NOT_RETRY}`],
  never_final: ['unconfirmed', `The change was accepted, but never became final. ${DO_NOT_RETRY}`],
} as const satisfies Record<string, readonly [CallStatus, string]>;

export type Reason = keyof typeof REASONS;
