// The one user message that answers all of a turn's calls.
import { cutText } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { Message } from '../run/state.ts';
import type { Block } from '../turn/reply.ts';
import { type Call, isError } from './call.ts';
import { REASONS } from './reasons.ts';

export function callMessage(call: Call): string | null {
  if (!call.reason) return null;
  const parts = [
    call.repeatOf && 'This repeats an earlier call, so nothing was sent again. That call ended as follows.',
    REASONS[call.reason][1],
    call.detail,
    call.kind === 'write' && call.outputProblem && !call.output && 'The details could not be shown.',
  ];
  return parts.filter(Boolean).join(' ') || null;
}

function resultText(call: Call): string {
  if (call.reason === 'returned') return call.output ?? 'null';
  const verdict = JSON.stringify({ status: call.status, repeat: call.repeatOf && true, message: callMessage(call) });
  // The verdict leads, so that no cut can remove it.
  return call.output === undefined || isError(call) ? verdict : `${verdict.slice(0, -1)},"result":${call.output}}`;
}

/** A status and its sentence fit in this, so no turn is crowded enough to hide what became of a call. */
const LEAST_SHARE = 300;

/** The largest size to which results can be cut so that together they fit. Short ones leave room for the rest. */
function fairShare(sizes: number[]): number {
  let room: number = LIMITS.turnResultChars;
  let left = sizes.length;
  for (const size of sizes.toSorted((a, b) => a - b)) {
    if (size * left > room) return Math.max(LEAST_SHARE, Math.min(LIMITS.resultChars, Math.floor(room / left)));
    room -= size;
    left--;
  }
  return LIMITS.resultChars;
}

function withAttachments(call: Call, text: string): string | Block[] {
  const { attachments = [], attachmentProblem } = call;
  const note = attachmentProblem ? [{ type: 'text', text: attachmentProblem }] : [];
  return attachments.length + note.length === 0 ? text : [{ type: 'text', text }, ...attachments, ...note];
}

export function resultsMessage(calls: readonly Call[]): Message {
  const results = calls.map((call) => ({ call, text: resultText(call) }));
  const share = fairShare(results.map(({ text }) => Math.min(text.length, LIMITS.resultChars)));
  return {
    role: 'user',
    content: results.map(({ call, text }) => ({
      type: 'tool_result',
      tool_use_id: call.toolUseId,
      content: withAttachments(call, cutText(text, share)),
      ...(isError(call) && { is_error: true }),
    })),
  };
}
