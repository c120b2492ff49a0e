import { type Block, blocksOf, type RequestBody, type Tool } from '../request.ts';
import { textProblems } from './history.ts';

const toolName = /^[a-zA-Z0-9_-]{1,64}$/;
const propertyKey = /^[a-zA-Z0-9_.-]{1,64}$/;

export function* parameterProblems(request: RequestBody): Generator<string> {
  for (const name of ['temperature', 'top_p', 'top_k']) {
    if (name in request) yield `${name}: Extra inputs are not permitted`;
  }
  if (request.tool_choice?.type === 'any' || request.tool_choice?.type === 'tool') {
    yield 'tool_choice: type "tool" and "any" are not supported for this model.';
  }
  for (const block of blocksOf(request.system || undefined)) {
    for (const problem of textProblems(block)) yield `system: ${problem}`;
  }

  const tools = request.tools ?? [];
  for (const [index, tool] of tools.entries()) {
    for (const problem of toolProblems(tool)) yield `tools.${index}.custom.${problem}`;
  }
  if (new Set(tools.map(({ name }) => name)).size < tools.length) yield 'tools: Tool names must be unique.';

  const blocks = [request.system, ...request.messages.map(({ content }) => content)].flatMap(withNestedBlocks);
  const marks = [request, ...tools, ...blocks].filter((part) => part.cache_control).length;
  if (marks > 4) yield `A maximum of 4 blocks with cache_control may be provided. Found ${marks}.`;
}

function* toolProblems({ name, type, input_schema: schema }: Tool): Generator<string> {
  if (type && type !== 'custom') return;
  if (!toolName.test(name)) yield `name: String should match pattern '${toolName.source}'`;
  if (!schema) return yield 'input_schema: Field required';

  if (schema.oneOf || schema.allOf || schema.anyOf) {
    yield 'input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level';
  }
  if (schema.type !== 'object') yield "input_schema.type: Input should be 'object'";
  if (Object.keys(schema.properties ?? {}).some((key) => !propertyKey.test(key))) {
    yield `input_schema.properties: Property keys should match pattern '${propertyKey.source}'`;
  }
}

function withNestedBlocks(content: unknown): Block[] {
  return blocksOf(content).flatMap((block) =>
    block.type === 'tool_result' ? [block, ...blocksOf(block.content)] : [block],
  );
}
