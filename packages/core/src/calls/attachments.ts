// Images and documents in a tool's result. They wait on the call, and move into the history at the join.
import type { Tool } from '../definitions/tool.ts';
import { cleanText, cutText, describeIssues, mapStrings } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { Draft } from '../run/draft.ts';
import { admit, appendMessage, type HistorySize, NO_HISTORY } from '../turn/history.ts';
import { type Attachment, bytesProblem, mediaSchema } from '../turn/media.ts';
import type { Shaped } from './outcome.ts';
import { resultsMessage } from './results.ts';

type Attached = Pick<Shaped, 'attachments' | 'attachmentProblem'>;

/** Never throws, so that a call's status does not depend on its attachments. */
export async function takeAttachments(tool: Tool, returned: unknown): Promise<Attached> {
  if (!tool.attachments) return {};
  try {
    const blocks = (await tool.attachments(returned as never)) ?? [];
    return sift(blocks.map(checked), NO_HISTORY).attached;
  } catch (error) {
    return { attachmentProblem: `The attachments were left out, as listing them threw ${Object(error).name}.` };
  }
}

function checked(block: unknown): Attachment | string {
  const { data, error } = mediaSchema.safeParse(block);
  if (error) return cleanText(describeIssues(error.issues));
  return bytesProblem(data) ?? mapStrings(data, cleanText);
}

/** Keeps the blocks that fit, in order. Text in place of a block says why it is unfit. */
function sift(
  blocks: (Attachment | string)[],
  before: HistorySize,
  earlierProblem?: string,
): { attached: Attached; size: HistorySize } {
  let size = before;
  const attachments: Attachment[] = [];
  const problems = earlierProblem ? [earlierProblem] : [];
  for (const block of blocks) {
    const next = typeof block === 'string' ? { problem: block } : admit(size, block);
    if ('problem' in next) {
      problems.push(`An attachment was left out. ${next.problem}`);
    } else {
      size = next;
      attachments.push(block as Attachment);
    }
  }
  const attached = {
    attachments: attachments.length > 0 ? attachments : undefined,
    attachmentProblem: cutText(problems.join(' '), LIMITS.sentenceChars) || undefined,
  };
  return { attached, size };
}

/** Answers the calls from `from` on. What fits is decided here, where the whole history is known. */
export function appendResults(draft: Draft, from: number): void {
  let size = draft.run.history ?? NO_HISTORY;
  const calls = draft.calls.slice(from).map((call) => {
    if (!call.attachments) return call;
    const sifted = sift(call.attachments, size, call.attachmentProblem);
    size = sifted.size;
    Object.assign(draft.editCall(call.index), sifted.attached, { attachments: undefined });
    return { ...call, ...sifted.attached };
  });
  appendMessage(draft, resultsMessage(calls), size);
}
