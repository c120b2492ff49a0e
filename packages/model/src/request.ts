import type { Anthropic } from '@anthropic-ai/sdk';
import type { AgentSnapshot, Block } from '@readback/core';
import { toStrictSchema } from './strict-schema.ts';

export interface ModelRequest {
  snapshot: AgentSnapshot;
  messages: readonly { role: 'user' | 'assistant'; content: string | Block[] }[];
  maxTokens: number;
  containerId: string | null;
  signal: AbortSignal;
  /** Hears text as it arrives, also of a reply that is later lost or discarded. It must not throw. */
  onText?: (delta: string) => void;
}

interface Prefix {
  fields: Record<string, unknown>;
  headers: Record<string, string | null | undefined>;
}

const prefixes = new WeakMap<AgentSnapshot, Prefix>();

export function buildRequest({ snapshot, messages, maxTokens, containerId }: ModelRequest): {
  body: Anthropic.MessageCreateParamsStreaming;
  headers: Prefix['headers'];
} {
  const prefix = prefixes.get(snapshot) ?? buildPrefix(snapshot);
  prefixes.set(snapshot, prefix);

  const body: Record<string, unknown> = { ...prefix.fields, max_tokens: maxTokens, stream: true, messages };
  if (containerId !== null) {
    // The object form carries the agent's skills, which every request must name.
    body.container = body.container instanceof Object ? { ...body.container, id: containerId } : containerId;
  }
  // History holds blocks, and `params` fields, that the SDK's types may not know yet.
  return { body: body as unknown as Anthropic.MessageCreateParamsStreaming, headers: prefix.headers };
}

/** Throws a `TypeError`, naming the tool or the output, if no request could be built from this snapshot. */
export function checkSnapshot(snapshot: AgentSnapshot): void {
  buildPrefix(snapshot);
}

/** What every request of a run shares. Fields left undefined are not sent. */
function buildPrefix(snapshot: AgentSnapshot): Prefix {
  const { betas, cache_control = { type: 'ephemeral' }, output_config, ...params } = snapshot.params;
  const tools = [...snapshot.tools.map(toApiTool), ...snapshot.serverTools];
  const format = snapshot.outputSchema && {
    type: 'json_schema',
    schema: toStrictSchema(snapshot.outputSchema, "the agent's output"),
  };
  const beta = [betas ?? []].flat().join(',');
  return {
    fields: {
      ...params,
      model: snapshot.model,
      cache_control: cache_control ?? undefined,
      output_config: format ? { ...(output_config as object | undefined), format } : output_config,
      tools: tools.length > 0 ? tools : undefined,
      system: snapshot.system || undefined,
    },
    // The SDK would announce our wait for the headers as a limit on the whole reply.
    headers: { 'anthropic-beta': beta || undefined, 'x-stainless-timeout': null },
  };
}

function toApiTool(tool: AgentSnapshot['tools'][number]): object {
  return tool.strict ? { ...tool, input_schema: toStrictSchema(tool.input_schema, `tool ${tool.name}`) } : tool;
}
