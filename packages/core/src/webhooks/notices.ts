// What the outside is told of a change to a run.
import { type Call, isProvisional } from '../calls/call.ts';
import { hasEnded, type RunState } from '../run/state.ts';
import type { ServingConfig } from '../sensitive/paths.ts';

export const WEBHOOK_EVENTS = ['run.ended', 'approval.wanted', 'operation.unconfirmed', 'operation.resolved'] as const;

export type WebhookEventType = (typeof WEBHOOK_EVENTS)[number];

type Subject = { type: 'run.ended' } | { type: Exclude<WebhookEventType, 'run.ended'>; call: Call };

/** It refers to the state that the change led to, so it costs nothing more unless an endpoint wants it. */
export type Notice = Subject & { sequence: number; state: RunState; config?: ServingConfig };

/** For one transition. Across several, the states at either end would hide what came and went between them. */
export function noticesOf(before: RunState, after: RunState): Notice[] {
  const subjects: Subject[] = [];
  let followsAnotherRun = false;
  for (const call of after.calls === before.calls ? [] : after.calls) {
    const old = before.calls[call.index];
    if (call === old) continue;
    if (call.approval?.status === 'pending' && call.approval.id !== old?.approval?.id) {
      subjects.push({ type: 'approval.wanted', call });
    }
    if (call.status === old?.status) continue;
    const isLate = old !== undefined && isProvisional(old.status);
    if (!call.operation) followsAnotherRun ||= isLate && call.repeatOf?.runId !== after.origin.id;
    else if (call.status === 'unconfirmed') subjects.push({ type: 'operation.unconfirmed', call });
    else if (isLate) subjects.push({ type: 'operation.resolved', call });
  }

  const wasOpen = !hasEnded(before.run) || before.run.request.number !== after.run.request.number;
  // A run that repeated another's write has no operation to tell of, so its new outcome is told as an ending.
  if (hasEnded(after.run) && (wasOpen || followsAnotherRun)) subjects.push({ type: 'run.ended' });
  return subjects.map((subject, at) => ({ ...subject, sequence: before.run.noticeCount + at + 1, state: after }));
}
