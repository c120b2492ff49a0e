// Every request carries the whole history, so the API's limits on one request are limits on the run.
import { LIMITS } from '../limits.ts';
import type { Draft } from '../run/draft.ts';
import type { Message } from '../run/state.ts';
import { type Attachment, imageHeader } from './media.ts';

export interface HistorySize {
  bytes: number;
  images: number;
  /** The longest side of any image. */
  pixels: number;
  /** Whether its documents have citations enabled. Absent while either is possible. */
  cited?: boolean;
}

export const NO_HISTORY: HistorySize = { bytes: 0, images: 0, pixels: 0 };

const texts = new WeakMap<Message, string>();

/** A message never changes, and every later request carries it, so it is made into JSON once. */
export function messageText(message: Message): string {
  let text = texts.get(message);
  if (text === undefined) {
    text = JSON.stringify(message);
    texts.set(message, text);
  }
  return text;
}

/** The size of the history with this block in it, or why the API would refuse that history. */
export function admit(size: HistorySize, block: Attachment | { type: 'text' }): HistorySize | { problem: string } {
  const bytes = size.bytes + Buffer.byteLength(JSON.stringify(block));
  const most = block.type === 'text' ? LIMITS.historyBytes : LIMITS.historyBytesForMedia;
  if (bytes > most) return { problem: `It would take the conversation past ${most} bytes.` };
  if (block.type === 'text') return { ...size, bytes };
  if (block.type === 'image') return admitImage({ ...size, bytes }, block);

  const cited = block.citations?.enabled ?? false;
  if (cited === (size.cited ?? cited)) return { ...size, bytes, cited };
  return {
    problem: "Citations must be enabled on all of a run's documents or none, and on none if it has an output schema.",
  };
}

function admitImage(size: HistorySize, block: Attachment): HistorySize | { problem: string } {
  const { width = 0, height = 0 } = imageHeader(block) ?? {};
  const images = size.images + 1;
  const pixels = Math.max(size.pixels, width, height);
  const { over, pixels: reduced } = LIMITS.manyImages;
  if (pixels > LIMITS.imagePixels) return { problem: `A side is longer than ${LIMITS.imagePixels} pixels.` };
  if (images > LIMITS.images) return { problem: `A conversation holds at most ${LIMITS.images} images.` };
  if (images > over && pixels > reduced) {
    return { problem: `A conversation with a side longer than ${reduced} pixels holds at most ${over} images.` };
  }
  return { ...size, images, pixels };
}

/** `admitted` is what `admit` made of the message's images and documents, if it has any. */
export function appendMessage(draft: Draft, message: Message, admitted?: HistorySize): void {
  const run = draft.editRun();
  const before = run.history ?? NO_HISTORY;
  run.history = { ...(admitted ?? before), bytes: before.bytes + Buffer.byteLength(messageText(message)) };
  draft.addMessage(message);
}
