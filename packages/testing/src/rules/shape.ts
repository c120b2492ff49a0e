import { z } from 'zod';

const toolUseId = z.string().regex(/^[a-zA-Z0-9_-]+$/, "String should match pattern '^[a-zA-Z0-9_-]+$'");
const object = z.record(z.string(), z.unknown());

const block: z.ZodType = z.looseObject({ type: z.string() }).superRefine((value, context) => {
  for (const { path, message } of knownBlocks.get(value.type)?.safeParse(value).error?.issues ?? []) {
    context.addIssue({ code: 'custom', path, message });
  }
});

const content = z.preprocess((value) => (typeof value === 'string' ? [] : value), z.array(block));

const knownBlocks = new Map<string, z.ZodType>([
  ['text', z.object({ text: z.string() })],
  ['thinking', z.object({ thinking: z.string(), signature: z.string() })],
  ['tool_use', z.object({ id: toolUseId, name: z.string(), input: object })],
  ['tool_result', z.object({ tool_use_id: toolUseId, content: content.optional(), is_error: z.boolean().optional() })],
]);

const tool = z.object({ name: z.string(), type: z.string().nullish(), input_schema: object.optional() });

const body = z.object({
  model: z.string().min(1),
  max_tokens: z.int().positive(),
  messages: z
    .array(z.strictObject({ role: z.enum(['user', 'assistant']), content }))
    .min(1, 'at least one message is required')
    .max(100_000),
  system: content.optional(),
  tools: z.array(tool).optional(),
  tool_choice: z.object({ type: z.enum(['auto', 'none', 'any', 'tool']) }).optional(),
  output_config: z
    .object({ format: z.object({ type: z.literal('json_schema'), schema: object }).nullish() })
    .optional(),
  context_management: z.object({ edits: z.array(z.object({ type: z.string() })).optional() }).nullish(),
  stream: z.boolean().optional(),
});

/** A value with no problem here is a `RequestBody`, which the other rules rely on. */
export function shapeProblem(value: unknown): string | undefined {
  const issue = body.safeParse(value).error?.issues[0];
  return issue && `${issue.path.join('.') || 'body'}: ${issue.message}`;
}
