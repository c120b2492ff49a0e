import { createHash, type Hash } from 'node:crypto';
import { type Block, blocksOf, type RequestBody, type Turn, turnsOf } from '../request.ts';

/** Signs thinking for a reply to this request. A digest needs no memory of what was signed. */
export function signatureFor(request: RequestBody, thinking: unknown): string {
  const turns = turnsOf(request.messages);
  // The reply to a paused turn becomes part of that turn.
  if (turns.at(-1)?.role === 'assistant') turns.pop();
  return sign(turns.reduce(addTurn, startPrefix(request)), thinking);
}

export function* signatureProblems(request: RequestBody): Generator<string> {
  const turns = turnsOf(request.messages);
  const lastSigned = turns.findLastIndex(({ content }) => content.some(isThinking));
  if (lastSigned === -1) return;

  const prefix = startPrefix(request);
  for (const [index, turn] of turns.slice(0, lastSigned + 1).entries()) {
    for (const [position, block] of turn.content.entries()) {
      if (isThinking(block) && block.signature !== sign(prefix, block.thinking)) {
        yield `messages.${index}.content.${position}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`;
      }
    }
    addTurn(prefix, turn);
  }
}

function isThinking(block: Block): boolean {
  return block.type === 'thinking';
}

function startPrefix({ system, tools = [] }: RequestBody): Hash {
  return createHash('sha256').update(JSON.stringify([blocksOf(system).map(unmarked), tools.map(unmarked)]));
}

function addTurn(prefix: Hash, { role, content }: Turn): Hash {
  return prefix.update(JSON.stringify([role, content.map(unmarked)]));
}

function sign(prefix: Hash, thinking: unknown): string {
  return prefix.copy().update(String(thinking)).digest('base64');
}

/** Cache marks move from one request to the next without changing the conversation. */
function unmarked({ cache_control: _, ...rest }: Record<string, unknown>): Record<string, unknown> {
  return rest.type === 'tool_result' ? { ...rest, content: blocksOf(rest.content).map(unmarked) } : rest;
}
