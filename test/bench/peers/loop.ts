// The tool-use loop. It does no I/O of its own, so a workflow sandbox can load it.
import type Anthropic from '@anthropic-ai/sdk';
import type { Task } from './workloads.ts';

export type Message = Anthropic.MessageParam;
export type Reply = Anthropic.ContentBlock[];
export type ToolUse = Anthropic.ToolUseBlock;
export type ToolResult = Anthropic.ToolResultBlockParam;

export const MAX_TURNS = 1000;
export const prompt = (task: Task): Message => ({ role: 'user', content: JSON.stringify(task) });
export const toolUses = (reply: Reply): ToolUse[] => reply.filter((block) => block.type === 'tool_use');
export const textOf = (reply: Reply): string =>
  reply.map((block) => (block.type === 'text' ? block.text : '')).join('');

export interface Steps {
  model(messages: Message[]): Promise<Reply>;
  tools(uses: ToolUse[]): Promise<ToolResult[]>;
}

export async function loop(task: Task, steps: Steps): Promise<string> {
  const messages = [prompt(task)];
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const reply = await steps.model(messages);
    const uses = toolUses(reply);
    if (uses.length === 0) return textOf(reply);
    messages.push({ role: 'assistant', content: reply }, { role: 'user', content: await steps.tools(uses) });
  }
  throw new Error(`run ${task.id} exceeded ${MAX_TURNS} turns`);
}
