// A read's output is stored once, on its call. Where the history shows it whole, the call's index stands for it.
import { type Call, type Message, messageText } from '@readback/core';

/** `calls` are those whose results it may hold. */
export function storedMessage(message: Message, calls: readonly Call[]): string {
  const { role, content } = message;
  if (role !== 'user' || typeof content === 'string') return messageText(message);
  // What a read returned is final, whereas a later finding can change a write's output.
  const reads = new Map(calls.filter(({ reason }) => reason === 'returned').map((call) => [call.toolUseId, call]));
  if (reads.size === 0) return messageText(message);
  const blocks = content.map((block) => {
    const call = reads.get(block.tool_use_id as string);
    return call?.output !== undefined && call.output === block.content ? { ...block, content: call.index } : block;
  });
  return JSON.stringify({ role, content: blocks });
}

/** `calls` are all of the run's. */
export function restoredMessage(text: string, calls: readonly Call[]): Message {
  const message: Message = JSON.parse(text);
  if (message.role !== 'user' || typeof message.content === 'string') return message;
  for (const block of message.content) {
    if (typeof block.content === 'number') block.content = calls[block.content]?.output;
  }
  return message;
}
