import { z } from 'zod';
import type { Actor } from '../run/state.ts';
import { mayDeclare } from '../sensitive/declared.ts';
import type { Attachment } from '../turn/media.ts';
import type { Match } from '../writes/operation.ts';
import type { Schema } from './adapt.ts';
import type {
  Awaitable,
  OperationContext,
  PreparedContext,
  ReadBackContext,
  ToolContext,
  WriteContext,
} from './context.ts';
import { checkOptions, functionOption, nameOption, refuse, repeatedIn, schemaOption } from './options.ts';
import { checkOutput, inputJsonSchema } from './schemas.ts';
import { duration, timerMs } from './settings.ts';
import { count, type RateLimit, rateLimitSchema } from './sharing.ts';

export type Named = string | { name: string };

/** A tool that must have been called before this one: itself, its name, or either with the resource to match. */
export type NeedOption<Input> = Named | { tool: Named; resource?(input: Input): string };

interface CommonOptions<Input extends Schema, Output extends Schema> {
  name: string;
  description: string;
  input: Input;
  /** The fields that are kept. Any other is dropped before storage. */
  output: Output;
  /** Names the object that a call is about, such as `order:A1`. */
  resource?(input: z.output<Input>): string;
  needs?: readonly NeedOption<z.output<Input>>[];
  /** Bounds the gate, the call and the read-back, each on its own. */
  timeoutMs?: number;
  /** Calls that run at a time, across all processes. */
  concurrency?: number;
  /** Calls of `run` or `execute` that begin in any `perMs`, across all processes. */
  rateLimit?: RateLimit;
  version?: string | number;
  /** Earlier versions, kept for the writes that they began. */
  previous?: readonly Tool[];
  owner?: string;
  /** Dotted paths in the input and output, such as `bank.account`, that API keys and webhooks see as `[masked]`. */
  sensitive?: readonly string[];
  /** Has the API constrain the model's input to the schema. */
  strict?: boolean;
  /** Whether this result means that the case now waits for a person. */
  pendingReview?(output: z.output<Output>): boolean;
}

/** A value as `as const` types it. Inferring a result in this form keeps `'paid'` from widening to `string`. */
type Frozen<T> = T extends Date | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>
  ? T
  : T extends readonly (infer Item)[]
    ? readonly Frozen<Item>[]
    : T extends object
      ? { readonly [Key in keyof T]: Frozen<T[Key]> }
      : T;

type Attachments = Awaitable<readonly Attachment[] | undefined>;

export interface ReadToolOptions<Input extends Schema, Output extends Schema, Returned = Frozen<z.input<Output>>>
  extends CommonOptions<Input, Output> {
  /** Anything but `true` denies. A throw means that it could not tell. */
  authorize(input: z.output<Input>, ctx: ToolContext): Awaitable<boolean>;
  run(input: z.output<Input>, ctx: ToolContext): Awaitable<Returned>;
  /** Images and documents for the model, from all that `run` returned. They follow the JSON in its result. */
  attachments?(returned: NoInfer<Returned>): Attachments;
}

// A method's parameters are compared loosely, which lets tools of any input share a list.
type ApprovalRule<Input, Data> = { rule(input: Input, ctx: PreparedContext<Data>): Awaitable<boolean> }['rule'];

export interface WriteToolOptions<Input extends Schema, Output extends Schema, Data, Response, Found>
  extends CommonOptions<Input, Output> {
  /** Anything but `true` denies. It is asked again before each send. */
  authorize(input: z.output<Input>, ctx: WriteContext): Awaitable<boolean>;
  /** Runs before any approval, and must change nothing. The model sees neither `summary` nor `data`. */
  prepare?(input: z.output<Input>, ctx: WriteContext): Awaitable<{ summary?: string; data?: Data }>;
  /** Anything but `false` asks a person. */
  approval?: boolean | ApprovalRule<z.output<Input>, Data>;
  canApprove?(approver: Actor, input: z.output<Input>, ctx: PreparedContext<Data>): Awaitable<boolean>;
  approvalExpiresMs?: number;
  /** Sends the write one time. Turn off the retries of any SDK used here. */
  execute(input: z.output<Input>, ctx: OperationContext<Data>): Awaitable<Response>;
  /** Gives the destination's record of this write, or null if it has none. Throws if unsure. */
  readBack?(input: z.output<Input>, ctx: ReadBackContext<Data, Response>): Awaitable<Found | null | undefined>;
  matches?(input: z.output<Input>, found: Found, ctx: ReadBackContext<Data, Response>): Awaitable<Match>;
  /** Images and documents for the model, from what was read back or, with no `readBack`, what `execute` returned. */
  attachments?(returned: NoInfer<unknown extends Found ? Response : Found>): Attachments;
  /** How long the destination drops a repeat of the same key. Without it a write is never sent again. */
  dedupesForMs?: number;
  /** How long a run waits for a finding before the write is `unconfirmed`. */
  reconcileForMs?: number;
  /** Writes of this tool with the same key are one operation, across the tenant's runs. */
  businessKey?(input: z.output<Input>, ctx: ToolContext): string;
  /** An identical write later in the run needs no approval as a possible duplicate. */
  repeatable?: boolean;
}

export interface ReadTool<Input extends Schema = Schema, Output extends Schema = Schema>
  extends ReadToolOptions<Input, Output> {
  kind: 'read';
}

export interface WriteTool<
  Input extends Schema = Schema,
  Output extends Schema = Schema,
  Data = unknown,
  Response = unknown,
  Found = unknown,
> extends WriteToolOptions<Input, Output, Data, Response, Found> {
  kind: 'write';
}

export type Tool = ReadTool | WriteTool;

const named = z.union([z.string(), z.object({ name: z.string() })]);
const optionalFunction = functionOption().optional();

const common = {
  kind: z.string(),
  name: nameOption,
  description: z.string({ error: 'is required: tell the model what the tool does' }),
  input: schemaOption('such as z.object({ … })'),
  output: schemaOption('that lists the fields to keep'),
  resource: optionalFunction,
  needs: z
    .array(
      z.union([named, z.strictObject({ tool: named, resource: optionalFunction })], {
        error: 'must be a tool, its name or { tool, resource }',
      }),
    )
    .optional(),
  authorize: functionOption('is required: give a function that returns true when the actor may make this call'),
  timeoutMs: timerMs.optional(),
  concurrency: count.optional(),
  rateLimit: rateLimitSchema.optional(),
  version: z.union([z.string().min(1), z.number()]).optional(),
  previous: z.array(z.looseObject({})).optional(),
  owner: z.string().optional(),
  sensitive: z.array(z.string().regex(/^[^.]+(\.[^.]+)*$/, 'must be a field path, such as bank.account')).optional(),
  strict: z.boolean().optional(),
  pendingReview: optionalFunction,
  attachments: optionalFunction,
};

const OPTIONS = {
  read: z.strictObject({ ...common, run: functionOption('is required: give the function that does the read') }),
  write: z.strictObject({
    ...common,
    prepare: optionalFunction,
    approval: z.union([z.boolean(), functionOption()], { error: 'must be true, false or a function' }).optional(),
    canApprove: optionalFunction,
    approvalExpiresMs: duration.optional(),
    execute: functionOption('is required: give the function that sends the write'),
    readBack: optionalFunction,
    matches: optionalFunction,
    dedupesForMs: duration.optional(),
    reconcileForMs: duration.optional(),
    businessKey: optionalFunction,
    repeatable: z.boolean().optional(),
  }),
};

export const versionOf = (tool: Tool): string => String(tool.version ?? 1);

export function checkTool(tool: Tool): void {
  const options = OPTIONS[tool?.kind];
  if (!options) refuse('Tool', tool, 'make it with readTool() or writeTool().');
  checkOptions('Tool', options, tool);
  inputJsonSchema(tool);
  checkOutput(tool);
  if (tool.kind === 'write' && !tool.readBack !== !tool.matches) {
    refuse('Tool', tool, 'readBack and matches go together. Give both, so that what is read back is compared.');
  }

  const stray = tool.sensitive?.find((path) => !mayDeclare(tool, path));
  if (stray !== undefined) {
    const fix = 'Give the names from the root with dots between, and nothing for an array, as in payees.iban.';
    refuse('Tool', tool, `sensitive names ${JSON.stringify(stray)}, which is in neither input nor output. ${fix}`);
  }

  const previous = tool.previous ?? [];
  previous.forEach(checkTool);
  if (previous.some((old) => old.name !== tool.name || old.kind !== tool.kind)) {
    refuse('Tool', tool, 'each tool in previous must have the same name and kind as this one.');
  }
  const repeated = repeatedIn([tool, ...previous].map(versionOf));
  if (repeated) refuse('Tool', tool, `version ${repeated} appears twice. Give each a version of its own.`);
}

export function readTool<Input extends Schema, Output extends Schema, const Returned extends Frozen<z.input<Output>>>(
  options: ReadToolOptions<Input, Output, Returned>,
): ReadTool<Input, Output> {
  const tool = { ...options, kind: 'read' } as const;
  checkTool(tool as Tool);
  return tool;
}

export function writeTool<
  Input extends Schema,
  Output extends Schema,
  Data = undefined,
  Response = unknown,
  Found = unknown,
>(options: WriteToolOptions<Input, Output, Data, Response, Found>): WriteTool<Input, Output, Data, Response, Found> {
  const tool = { ...options, kind: 'write' } as const;
  checkTool(tool as Tool);
  return tool;
}

export const nameOf = (tool: Named): string => (typeof tool === 'string' ? tool : tool.name);

export function needsOf(tool: Tool): { tool: string; resource?(input: unknown): string }[] {
  return (tool.needs ?? []).map((need) =>
    typeof need === 'object' && 'tool' in need ? { ...need, tool: nameOf(need.tool) } : { tool: nameOf(need) },
  );
}
