import { type Block, blocksOf, type Message, type Turn, turnsOf } from '../request.ts';

/**
 * Says why the API would refuse these messages, or returns undefined. Signatures need the whole
 * request and are not checked here. `pausedTexts` holds the closing text of replies that were paused.
 */
export function checkHistory(messages: readonly Message[], pausedTexts?: ReadonlySet<unknown>): string | undefined {
  const [problem] = historyProblems(messages, pausedTexts);
  return problem;
}

function* historyProblems(messages: readonly Message[], pausedTexts?: ReadonlySet<unknown>): Generator<string> {
  for (const [index, { role, content }] of messages.entries()) {
    if (content.length === 0 && (role === 'user' || index < messages.length - 1)) {
      yield `messages.${index}: all messages must have non-empty content except for the optional final assistant message`;
    }
  }

  const turns = turnsOf(messages.filter(({ content }) => content.length > 0));
  const callIds = new Set<unknown>();
  for (const [index, turn] of turns.entries()) {
    const path = `messages.${index}`;
    for (const [position, block] of turn.content.entries()) {
      for (const problem of blockProblems(block, turn)) yield `${path}.content.${position}: ${problem}`;
      if (block.type !== 'tool_use') continue;
      if (callIds.has(block.id)) yield `${path}.content.${position}: \`tool_use\` ids must be unique`;
      callIds.add(block.id);
    }
    if (turn.role === 'user') yield* resultProblems(path, turn, turns[index - 1]);
    else yield* replyProblems(path, turn, turns[index + 1]);
  }

  const last = turns.at(-1);
  if (last?.role === 'assistant' && !isPaused(last, pausedTexts)) {
    yield 'This model does not support assistant message prefill. The conversation must end with a user message.';
  }
}

export function* textProblems(block: Block): Generator<string> {
  if (block.type !== 'text') return;
  if (block.text === '') yield 'text content blocks must be non-empty';
  else if (String(block.text).trim() === '') yield 'text content blocks must contain non-whitespace text';
}

function* blockProblems(block: Block, { role }: Turn): Generator<string> {
  yield* textProblems(block);
  if (role === 'user' && block.type === 'text' && block.citations != null) {
    yield 'citations: Extra inputs are not permitted';
  }
  if (role === 'user' && ['tool_use', 'thinking', 'redacted_thinking'].includes(block.type)) {
    yield `\`${block.type}\` blocks can only be in \`assistant\` messages`;
  }
  if (block.type !== 'tool_result') return;

  if (role === 'assistant') yield '`tool_result` blocks can only be in `user` messages';
  if (block.is_error && (block.content === '' || blocksOf(block.content).length === 0)) {
    yield 'content cannot be empty if `is_error` is true';
  }
  if (Array.isArray(block.content)) for (const inner of block.content) yield* textProblems(inner);
}

function* resultProblems(path: string, turn: Turn, previous: Turn | undefined): Generator<string> {
  const asked = callIdsIn(previous);
  const answered = new Set<unknown>();
  for (const [position, { type, tool_use_id: id }] of turn.content.entries()) {
    if (type !== 'tool_result') continue;
    if (!asked.includes(id)) {
      yield `${path}.content.${position}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`;
    }
    if (answered.has(id)) {
      yield `${path}.content.${position}: each tool_use must have a single result. Found multiple \`tool_result\` blocks with id: ${id}`;
    }
    answered.add(id);
  }
}

function* replyProblems(path: string, turn: Turn, next: Turn | undefined): Generator<string> {
  if (turn.content.at(-1)?.type === 'thinking') {
    yield `${path}: The final block in an assistant message cannot be \`thinking\`.`;
  }

  const following = next?.content ?? [];
  const firstOther = following.findIndex(({ type }) => type !== 'tool_result');
  const results = firstOther === -1 ? following : following.slice(0, firstOther);
  const missing = callIdsIn(turn).filter((id) => !results.some((result) => result.tool_use_id === id));
  if (missing.length > 0) {
    yield `${path}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${missing.join(', ')}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`;
  }

  // Anything but results closes the turn, and so abandons a server call that has yet to run.
  const abandoned = turn.content.find(
    ({ type, id }) => type === 'server_tool_use' && !turn.content.some((block) => block.tool_use_id === id),
  );
  if (abandoned && firstOther !== -1) {
    yield `${path}: \`${abandoned.name}\` tool use with id \`${abandoned.id}\` was found without a corresponding \`${abandoned.name}_tool_result\` block`;
  }
}

function callIdsIn(turn: Turn | undefined): unknown[] {
  return (turn?.content ?? []).filter(({ type }) => type === 'tool_use').map(({ id }) => id);
}

function isPaused({ content }: Turn, pausedTexts?: ReadonlySet<unknown>): boolean {
  const last = content.at(-1);
  if (last?.type === 'text') return pausedTexts?.has(last.text) ?? false;
  return /^compaction$|_tool_(use|result)$/.test(last?.type ?? '');
}
