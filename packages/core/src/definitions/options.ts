// Checks shared by the functions that define tools, agents and configs.
import { z } from 'zod';
import { SetupError } from '../errors.ts';
import { describeIssues, isRecord } from '../json.ts';

const NAME = /^[a-zA-Z0-9_-]{1,64}$/;

export const nameOption = z
  .string({ error: 'is required' })
  .regex(NAME, 'must be 1 to 64 letters, digits, underscores or hyphens');

export const functionOption = (advice = 'must be a function'): z.ZodType =>
  z.custom((value) => typeof value === 'function', advice);

export const schemaOption = (advice: string): z.ZodType =>
  z.custom((value) => isRecord(value) && '_zod' in value, `must be a zod 4 schema ${advice}`);

export function refuse(kind: string, options: unknown, problem: string): never {
  const name = isRecord(options) && typeof options.name === 'string' ? ` ${JSON.stringify(options.name)}` : '';
  throw new SetupError(`${kind}${name}: ${problem}`);
}

export function checkOptions(kind: string, schema: z.ZodType, options: unknown): void {
  const { error } = schema.safeParse(options, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const choices = Object.keys((issue.inst as z.ZodObject).shape).filter((key) => key !== 'kind');
      const strays = issue.keys.map((key) => JSON.stringify(key)).join(' or ');
      return `there is no option ${strays}. Use one of: ${choices.join(', ')}`;
    },
  });
  if (error) refuse(kind, options, describeIssues(error.issues));
}

export const repeatedIn = (names: readonly string[]): string | undefined =>
  names.find((name, at) => names.indexOf(name) !== at);
