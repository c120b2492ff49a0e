import { cutText, SetupError, type Tool } from '@readback/core';
import { type Bounds, Connection } from './connection.ts';
import type { McpError } from './errors.ts';
import { type Arguments, type McpOptions, type McpServer, offeredTools, type Untyped } from './options.ts';
import { defineTool } from './tool.ts';
import { labelOf } from './transport.ts';

export { McpConnectionError, McpProtocolError, McpToolError } from './errors.ts';
export type { McpCall, McpOptions, McpReadOptions, McpServer, McpWriteOptions } from './options.ts';

export interface McpTools {
  /** For an agent's `tools`, in the config's order. */
  tools: Tool[];
  /** Calls any tool of the server under its own name, past the gate, and gives its output. */
  call(tool: string, input?: Arguments, bounds?: Bounds): Promise<Untyped>;
  /** Ends the session or the server's process. Later calls throw `Unavailable`. */
  close(): Promise<void>;
}

const LISTING_CHARS = 1_000;

function unreachable(server: McpServer, { code }: McpError): SetupError {
  const advice = 'url' in server ? 'check that it is running, and its url and headers' : 'run its command to see why';
  return new SetupError(`The MCP server ${labelOf(server)} did not list its tools (${code}), so ${advice}.`);
}

/** Connects to a server, and gives the tools that the options name as ordinary gated tools. */
export async function mcpTools(options: McpOptions): Promise<McpTools> {
  const offered = offeredTools(options);
  const { server } = options;
  const connection = new Connection(server, options.connectTimeoutMs);
  try {
    const listed = await connection.listTools().catch((error) => Promise.reject(unreachable(server, error)));
    const tools = [...offered].map(([name, own]) => {
      const tool = listed.find((each) => each.name === name);
      if (tool) return defineTool(connection, tool, own, options);
      const names = cutText(listed.map((each) => each.name).join(', '), LISTING_CHARS) || 'none';
      throw new SetupError(
        `The MCP server ${labelOf(server)} has no tool ${JSON.stringify(name)}. It lists: ${names}.`,
      );
    });
    return {
      tools,
      // The tool may be a write, for all that is known here.
      call: async (name, input = {}, bounds = {}) =>
        (await connection.call({ name, arguments: input }, bounds, 'write')).output,
      close: () => connection.close(),
    };
  } catch (error) {
    await connection.close();
    throw error;
  }
}
