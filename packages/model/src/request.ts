import type { Anthropic } from '@anthropic-ai/sdk';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { type AgentSnapshot, type Message, mapStrings, messageText } from '@readback/core';
import { CONTEXT_STRATEGIES, contextManagement } from './context.ts';

export interface ModelRequest {
  snapshot: AgentSnapshot;
  messages: readonly Message[];
  maxTokens: number;
  containerId: string | null;
  /** Has the agent's `context` strategy apply now, whatever its trigger. */
  shrink?: boolean;
  signal: AbortSignal;
  /** Hears text as it arrives, also of a reply that is later lost or discarded. It must not throw. */
  onText?: (delta: string) => void;
}

interface Prefix {
  fields: Record<string, unknown>;
  headers: Record<string, string | null | undefined>;
}

const prefixes = new WeakMap<AgentSnapshot, Prefix>();

export function buildRequest({ snapshot, messages, maxTokens, containerId, shrink = false }: ModelRequest): {
  body: Anthropic.MessageCreateParamsStreaming;
  headers: Prefix['headers'];
} {
  // Half a surrogate pair in a tool's description would have every request refused.
  const prefix = prefixes.get(snapshot) ?? mapStrings(buildPrefix(snapshot), (text) => text.toWellFormed());
  prefixes.set(snapshot, prefix);

  const body: Record<string, unknown> = { ...prefix.fields, max_tokens: maxTokens, stream: true, messages };
  if (snapshot.context) body.context_management = contextManagement(snapshot.context, shrink);
  if (containerId !== null) {
    // The object form carries the agent's skills, which every request must name.
    body.container = body.container instanceof Object ? { ...body.container, id: containerId } : containerId;
  }
  // History holds blocks, and `params` fields, that the SDK's types may not know yet.
  return { body: body as unknown as Anthropic.MessageCreateParamsStreaming, headers: prefix.headers };
}

/** The same as `JSON.stringify`, without going through the whole history again on every turn. */
export function bodyText({ messages, ...fields }: Anthropic.MessageCreateParamsStreaming): string {
  return `${JSON.stringify(fields).slice(0, -1)},"messages":[${(messages as Message[]).map(messageText).join(',')}]}`;
}

/** What every request of a run shares. Fields left undefined are not sent. */
function buildPrefix(snapshot: AgentSnapshot): Prefix {
  const { betas, cache_control = { type: 'ephemeral' }, output_config, tool_choice, ...params } = snapshot.params;
  const tools: object[] = snapshot.tools.map(toApiTool);
  const system: object[] = snapshot.system?.trim() ? [{ type: 'text', text: snapshot.system }] : [];
  // A mark before the messages lets an agent's runs share one cached prefix. An agent may have placed its own.
  if (cache_control && !snapshot.serverTools.some((tool) => 'cache_control' in tool)) {
    const last = system.length > 0 ? system : tools;
    if (last.length > 0) last.push({ ...last.pop(), cache_control });
  }
  tools.push(...snapshot.serverTools);
  const format = snapshot.outputSchema && {
    type: 'json_schema',
    schema: transformJSONSchema(snapshot.outputSchema),
  };
  const contextBeta = snapshot.context ? CONTEXT_STRATEGIES[snapshot.context.strategy].beta : [];
  const beta = [...new Set([betas ?? [], contextBeta].flat())].join(',');
  return {
    fields: {
      ...params,
      model: snapshot.model,
      cache_control: cache_control ?? undefined,
      output_config: format ? { ...(output_config as object | undefined), format } : output_config,
      tools: tools.length > 0 ? tools : undefined,
      // A task may narrow the tools to none, and the API then refuses a choice.
      tool_choice: tools.length > 0 ? tool_choice : undefined,
      system: system.length > 0 ? system : undefined,
    },
    // The SDK would announce our wait for the headers as a limit on the whole reply.
    headers: { 'anthropic-beta': beta || undefined, 'x-stainless-timeout': null, 'content-type': 'application/json' },
  };
}

/** Constrained decoding takes a subset of JSON Schema. Bounds and lengths move into descriptions, and are checked here. */
function toApiTool(tool: AgentSnapshot['tools'][number]): object {
  return tool.strict ? { ...tool, input_schema: transformJSONSchema(tool.input_schema) } : tool;
}
