// What a run's status means, in words fit to show a customer.
import type { RunState, RunStatus } from './state.ts';
import { type Effects, effectOf } from './status.ts';

const STATUS: Record<RunStatus, string> = {
  queued: 'This request is waiting to start.',
  running: 'This request is being worked on.',
  awaiting_approval: 'A change is waiting for approval.',
  reconciling: 'We are checking whether a change went through.',
  unconfirmed: 'We could not confirm a change, and someone needs to check it.',
  cancelled: 'This request was cancelled.',
  budget_exceeded: 'This request was stopped because it reached a limit.',
  refused: 'The assistant declined this request.',
  truncated: 'The answer or the conversation was too long to complete.',
  failed: 'This request could not be completed.',
  service_unavailable: 'A service that this request needs could not be reached.',
  settling: 'A change was accepted and is not final yet.',
  unmet: 'The change that this request called for was not made.',
  review_pending: 'This case is waiting for a person to review it.',
  declined: 'A requested change was declined.',
  needs_information: 'More information is needed to finish this request.',
  answered: 'This request was answered.',
};

const LIMIT: Record<string, string> = {
  'budget:turns': 'limit of turns',
  'budget:toolCalls': 'limit of tool calls',
  'budget:tokens': 'limit of tokens',
  'budget:usd': 'cost limit',
  'budget:seconds': 'time limit',
  'budget:pauses': 'limit of pauses',
  deadline: 'deadline',
};

const EFFECT: Record<Exclude<Effects, 'none'>, (changes: string) => string> = {
  applied: (changes) => `${changes} applied.`,
  pending: (changes) => `${changes} sent and may still take effect.`,
  in_doubt: (changes) => `${changes} sent with an unknown outcome: do not submit this again.`,
};

export function statusMessage({ run, calls }: RunState): string {
  const limit = run.status === 'budget_exceeded' && LIMIT[run.request.ending?.reason ?? ''];
  const status = limit ? `This request was stopped because it reached its ${limit}.` : STATUS[run.status];

  const effects = Object.entries(EFFECT).flatMap(([effect, sentence]) => {
    const writes = calls.filter((call) => effectOf(call) === effect);
    const count = new Set(writes.map((call) => call.operation?.id ?? call.repeatOf?.operationId)).size;
    return count === 0 ? [] : [sentence(count === 1 ? '1 change was' : `${count} changes were`)];
  });
  return [status, ...(effects.length > 0 ? effects : ['Nothing has been changed.'])].join(' ');
}
