import {
  type Awaitable,
  describeIssues,
  isRecord,
  type ReadBackContext,
  type ReadToolOptions,
  SetupError,
  type ToolContext,
  type WriteContext,
  type WriteToolOptions,
} from '@readback/core';
import { z } from 'zod';

export type McpServer =
  | { command: string; args?: readonly string[]; env?: Record<string, string>; cwd?: string }
  | { url: string | URL; headers?: Record<string, string> };

// biome-ignore lint/suspicious/noExplicitAny: a server's schemas are not known until it has been asked
export type Untyped = any;
export type Arguments = Record<string, Untyped>;

/** Calls any tool of the server under its own name, past the gate, and gives its output. */
export type McpCall = (tool: string, input?: Arguments) => Promise<Untyped>;

type Input = z.ZodType<Arguments>;
type Output = z.ZodType<Untyped>;

export interface McpReadOptions extends Partial<Omit<ReadToolOptions<Input, Output>, 'input' | 'run'>> {
  kind: 'read';
}

type WriteOptions = WriteToolOptions<Input, Output, Untyped, Untyped, Untyped>;

export interface McpWriteOptions extends Partial<Omit<WriteOptions, 'input' | 'execute' | 'prepare' | 'readBack'>> {
  kind?: 'write';
  prepare?(input: Arguments, ctx: WriteContext, call: McpCall): Awaitable<{ summary?: string; data?: unknown }>;
  readBack?(input: Arguments, ctx: ReadBackContext<Untyped, Untyped>, call: McpCall): unknown;
}

export type McpToolOptions = McpReadOptions | McpWriteOptions;

export interface McpOptions {
  server: McpServer;
  /** Goes before each name that the model sees, with an underscore between. */
  prefix?: string;
  /** For each tool that has none of its own. `tool` is the server's name for it. */
  authorize(input: Arguments, ctx: ToolContext, tool: string): Awaitable<boolean>;
  /** The tools to offer, by the server's names. One that is not declared a read is a write. */
  tools?: Record<string, McpToolOptions>;
  /** More tools to offer, with no options of their own. */
  allow?: readonly string[];
  /** Which of the offered tools are reads. */
  reads?: readonly string[];
  connectTimeoutMs?: number;
}

function isPlainUrl(value: unknown): boolean {
  if (!URL.canParse(String(value))) return false;
  const { protocol, username, password } = new URL(String(value));
  return /^https?:$/.test(protocol) && !username && !password;
}

const stdioServer = z.strictObject(
  {
    command: z.string({ error: 'is required, unless there is a url' }).min(1),
    args: z.array(z.string()).optional(),
    env: z.record(z.string(), z.string()).optional(),
    cwd: z.string().optional(),
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'is required: give { command, args } or { url }' : undefined) },
);

const httpServer = z.strictObject({
  url: z.custom(isPlainUrl, 'must be an http or https URL, with any credentials in headers'),
  headers: z.record(z.string(), z.string().regex(/^[\t -~]*$/, 'must be one line of ASCII')).optional(),
});

const fromServer = z.never({ error: 'comes from the server, so leave it out' }).optional();

const common = z.strictObject({
  prefix: z
    .string()
    .regex(/^[\w-]{1,32}$/, 'must be 1 to 32 letters, digits, underscores or hyphens')
    .optional(),
  authorize: z.custom(
    (value) => typeof value === 'function',
    'is required: give a function that returns true when the actor may make a call',
  ),
  tools: z
    .record(
      z.string(),
      z.looseObject({
        kind: z.enum(['read', 'write']).optional(),
        sensitive: z.array(z.string()).optional(),
        input: fromServer,
        run: fromServer,
        execute: fromServer,
      }),
    )
    .optional(),
  allow: z.array(z.string()).optional(),
  reads: z.array(z.string()).optional(),
  connectTimeoutMs: z.int32().positive().optional(),
});

function refuse(problem: string): never {
  throw new SetupError(`mcpTools: ${problem}`);
}

/** Checks the options, and gives those of each tool to offer. */
export function offeredTools(options: McpOptions): Map<string, McpToolOptions> {
  const server = isRecord(options?.server) && 'url' in options.server ? httpServer : stdioServer;
  const { error } = common.extend({ server }).safeParse(options);
  if (error) refuse(describeIssues(error.issues));

  const { allow = [], tools = {}, reads = [] } = options;
  const offered = new Map<string, McpToolOptions>([
    ...allow.map((name) => [name, {}] as const),
    ...Object.entries(tools),
  ]);
  if (offered.size === 0) refuse('no tool is offered, so name some in tools or allow.');
  for (const name of reads) {
    const own = offered.get(name) ?? refuse(`${JSON.stringify(name)} is in reads, so add it to allow.`);
    if (own.kind === 'write') refuse(`${JSON.stringify(name)} is declared both a read and a write.`);
    offered.set(name, { ...own, kind: 'read' });
  }
  return offered;
}
