// A user's zod schema, adapted at every depth to the side of the boundary that it guards.
import { z } from 'zod';
import { adaptSchema, type Changes, isStrict, type Rule, type Schema, withChanges } from './adapt.ts';
import { refuse } from './options.ts';

type Issue = z.core.$ZodIssue;

/** Starts of a pipe that declare no fields, and so leave that to its end. */
const OPEN_TYPES = ['transform', 'unknown', 'any', 'custom', 'record'];

const refuseUndeclared: Rule = (schema, adapt) => {
  if (schema instanceof z.core.$ZodObject) return schema._zod.def.catchall ? undefined : { catchall: z.never() };
  if (schema instanceof z.core.$ZodCatch) return catchAllButUndeclared(schema._zod.def);
  if (!(schema instanceof z.core.$ZodPipe)) return undefined;
  const { in: start, out: end } = schema._zod.def;
  return { in: adapt(start), out: OPEN_TYPES.includes(start._zod.def.type) ? adapt(end) : end };
};

const isUndeclared = (issue: Issue): boolean =>
  issue.code === 'unrecognized_keys' ||
  (issue.code === 'invalid_union' && issue.errors.some((issues) => issues.every(isUndeclared)));

/** A fallback would otherwise replace a good value because of one stray field, and nobody would be told. */
function catchAllButUndeclared({ catchValue, checks = [] }: z.core.$ZodCatchDef): Changes {
  const uncaught = new WeakSet<object>();
  const raise = z.check((payload) => {
    const issues = payload.value as z.core.$ZodRawIssue[];
    if (uncaught.has(issues)) payload.issues.push(...issues);
  });
  return {
    checks: [raise, ...checks],
    // Making a JSON schema asks for the fallback with no context.
    catchValue(ctx: z.core.$ZodCatchCtx): unknown {
      const issues = ctx?.error.issues.filter(isUndeclared) ?? [];
      uncaught.add(issues);
      return issues.length > 0 ? issues : catchValue(ctx);
    },
  };
}

/** Refuses an undeclared field, except in an object that declares a catch-all. */
export const strictSchema = (schema: Schema): z.ZodType => adaptSchema(schema, refuseUndeclared);

const dropUndeclared: Rule = (schema, adapt) => {
  if (isStrict(schema)) return { catchall: undefined };
  if (schema instanceof z.core.$ZodPipe) return { in: adapt(schema._zod.def.in), out: adapt(schema._zod.def.out) };
  if (!(schema instanceof z.core.$ZodUnion) || schema._zod.def.inclusive === false) return undefined;
  // Strictness may be all that tells two choices apart, so an exact fit is tried before any field is dropped.
  const { options } = schema._zod.def;
  const exact = options.filter(isStrict).map((option) => withChanges(adapt(option), { catchall: z.never() }));
  return { options: [...exact, ...options.map(adapt)] };
};

const keyAbsent: Rule = (schema, adapt) => {
  // A transform is given the value that its author expects, with no key added.
  if (schema instanceof z.core.$ZodPipe) return { out: adapt(schema._zod.def.out) };
  if (!(schema instanceof z.core.$ZodObject)) return undefined;
  const { checks = [], shape } = schema._zod.def;
  const absent = Object.fromEntries(Object.keys(shape).map((key) => [key, undefined]));
  return { checks: [...checks, z.overwrite((value: object) => ({ ...absent, ...value }))] };
};

/** Drops undeclared fields, and gives each absent one a key so that it can be shown as null. */
export const shapingSchema = (schema: Schema): z.ZodType => adaptSchema(adaptSchema(schema, dropUndeclared), keyAbsent);

/** Describes what the model must send, which for a transformed field is the value before the transform. */
export function toJsonSchema(kind: string, owner: { name: string }, schema: Schema): Record<string, unknown> {
  try {
    const strict = strictSchema(schema);
    // A config may load a newer zod than this one, and only that can describe its schemas.
    const isNewer = strict._zod.version.minor > z.core.version.minor && 'toJSONSchema' in strict;
    const { $schema: _dialect, ...described } = isNewer
      ? strict.toJSONSchema({ io: 'input' })
      : z.toJSONSchema(strict, { io: 'input' });
    // The API reads the root's own type, and follows no reference to find it.
    const { $ref, ...beside } = described;
    const target = $ref && described.$defs?.[$ref.replace('#/$defs/', '')];
    return target ? { ...target, ...beside } : described;
  } catch (error) {
    const cause = String(Object(error).message).replace(/\.$/, '');
    const fix = 'Use a type that JSON has, such as z.iso.datetime() for a date, with a transform if need be.';
    return refuse(kind, owner, `the schema cannot be shown to the model. ${cause}. ${fix}`);
  }
}

export function checkOutput(tool: { name: string; output: Schema }): void {
  try {
    shapingSchema(tool.output);
  } catch (error) {
    refuse('Tool', tool, `output: ${Object(error).message}. Give each field a schema, such as z.string().`);
  }
}

export function inputJsonSchema(tool: { name: string; input: Schema }): object {
  const schema = toJsonSchema('Tool', tool, tool.input);
  if (schema.anyOf || schema.oneOf || schema.allOf) {
    const fix = 'Nest it under a field, as in z.object({ request: z.union([…]) }), or drop a .nullable() at the root.';
    refuse('Tool', tool, `the API takes no union or intersection at the root of an input. ${fix}`);
  }
  if (schema.type !== 'object') refuse('Tool', tool, 'input must be an object. Wrap it in z.object({ … }).');
  return schema;
}
