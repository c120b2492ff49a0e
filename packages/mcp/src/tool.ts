// One of a server's tools as an ordinary read or write.
import { type Tool as ListedTool, ProtocolErrorCode } from '@modelcontextprotocol/client';
import {
  cleanText,
  mayDeclare,
  Rejected,
  readTool,
  SetupError,
  type Tool,
  type ToolContext,
  writeTool,
} from '@readback/core';
import { z } from 'zod';
import type { Connection } from './connection.ts';
import { type McpError, McpToolError } from './errors.ts';
import { inputSchema } from './input.ts';
import { propertyKey, toolName } from './names.ts';
import type { Arguments, McpCall, McpOptions, McpToolOptions } from './options.ts';
import { Reply } from './reply.ts';

/** What `readBack` found is no `Reply`. */
const outputOf = (returned: unknown): unknown => (returned instanceof Reply ? returned.output : returned);

function inputOf({ name, inputSchema: listed }: ListedTool): z.ZodType<Arguments> {
  try {
    return inputSchema(listed);
  } catch (error) {
    const problem = `its input schema cannot be used (${Object(error).message})`;
    throw new SetupError(`MCP tool ${JSON.stringify(name)}: ${problem}, so leave it out or correct the server.`);
  }
}

/** Asking again would get the same answer. */
function rejectIfRefused(error: McpError): never {
  const isRefusal = error instanceof McpToolError || error.code === String(ProtocolErrorCode.InvalidParams);
  throw isRefusal ? new Rejected(error.message) : error;
}

/** A call's record has the model's keys in its input, and the server's in its output. */
function spellingsOf(tool: Parameters<typeof mayDeclare>[0], path: string): string[] {
  const shown = path.split('.').map(propertyKey).join('.');
  const declared = [...new Set([path, shown])].filter((spelling) => mayDeclare(tool, spelling));
  return declared.length > 0 ? declared : [path];
}

export function defineTool(connection: Connection, listed: ListedTool, own: McpToolOptions, all: McpOptions): Tool {
  const { name } = listed;
  const { timeoutMs } = own;
  const schemas = {
    name: own.name ?? toolName(name, all.prefix),
    input: inputOf(listed),
    output: z.preprocess(outputOf, own.output ?? z.unknown()),
  };
  const common = {
    ...schemas,
    description: own.description ?? cleanText(listed.description || listed.title || name),
    sensitive: own.sensitive?.flatMap((path) => spellingsOf(schemas, path)),
    authorize: own.authorize ?? ((input: Arguments, ctx: ToolContext) => all.authorize(input, ctx, name)),
    attachments(returned: unknown) {
      if (own.attachments) return own.attachments(outputOf(returned));
      return returned instanceof Reply ? returned.attachments : undefined;
    },
  };
  const read = (tool: string, input: Arguments | undefined, { signal }: ToolContext): Promise<Reply> =>
    connection.call({ name: tool, arguments: input ?? {} }, { signal, timeoutMs }, 'read');

  if (own.kind === 'read') {
    return readTool({ ...own, ...common, run: (input, ctx) => read(name, input, ctx).catch(rejectIfRefused) });
  }

  const { prepare, readBack } = own;
  const callerFor =
    (ctx: ToolContext): McpCall =>
    async (tool, input) =>
      (await read(tool, input, ctx)).output;
  return writeTool({
    ...own,
    ...common,
    prepare: prepare && ((input, ctx) => prepare(input, ctx, callerFor(ctx))),
    readBack: readBack && ((input, ctx) => readBack(input, ctx, callerFor(ctx))),
    // No failure is turned into `Rejected`: a tool may report one after its effect.
    execute: (input, { signal, idempotencyKey }) =>
      connection.call(
        { name, arguments: input, _meta: { 'readback/idempotencyKey': idempotencyKey } },
        { signal, timeoutMs },
        'write',
      ),
  });
}
