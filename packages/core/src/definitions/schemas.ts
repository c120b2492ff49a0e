// A user's zod schema, adapted at every depth to the side of the boundary that it guards.
import { z } from 'zod';
import { refuse } from './options.ts';

type Schema = z.core.$ZodType;
type Definition = z.core.$ZodTypeDef & Record<string, unknown>;
type ObjectRule = (definition: z.core.$ZodObjectDef) => Partial<z.core.$ZodObjectDef>;

const CHILDREN = ['innerType', 'element', 'valueType', 'catchall', 'left', 'right', 'rest', 'options', 'items'];

function withObjectRule(root: z.ZodType, rule: ObjectRule): z.ZodType {
  const copies = new Map<Schema, Schema>();

  function changesTo(schema: Schema): object {
    const definition = schema._zod.def as Definition;
    const changes: Record<string, unknown> = {};
    for (const key of CHILDREN) {
      const child = definition[key] as Schema | Schema[] | undefined;
      if (child) changes[key] = Array.isArray(child) ? child.map(copy) : copy(child);
    }
    if (schema instanceof z.core.$ZodPipe) {
      // The side that meets the raw value is the one to adapt.
      const side = schema._zod.def.in instanceof z.core.$ZodTransform ? 'out' : 'in';
      changes[side] = copy(schema._zod.def[side]);
    } else if (schema instanceof z.core.$ZodLazy) {
      return { getter: () => copy(schema._zod.innerType), _cachedInner: undefined };
    } else if (schema instanceof z.core.$ZodObject) {
      // Getters let a shape refer to itself.
      const shape = {};
      for (const [key, field] of Object.entries(schema._zod.def.shape)) {
        Object.defineProperty(shape, key, { enumerable: true, get: () => copy(field) });
      }
      return { ...changes, ...rule(schema._zod.def), shape };
    }
    return changes;
  }

  function copy(schema: Schema): Schema {
    let copied = copies.get(schema);
    if (!copied) {
      const changes = changesTo(schema);
      const definition = z.core.util.mergeDefs(schema._zod.def, changes);
      copied = Object.keys(changes).length > 0 ? z.core.util.clone(schema, definition, { parent: true }) : schema;
      copies.set(schema, copied);
    }
    return copied;
  }

  return copy(root) as z.ZodType;
}

/** Refuses an undeclared field, except in an object that declares a catch-all. */
export const strictSchema = (schema: z.ZodType): z.ZodType =>
  withObjectRule(schema, ({ catchall }) => (catchall ? {} : { catchall: z.never() }));

/** Drops undeclared fields, and gives each absent one a key so that it can be shown as null. */
export function shapingSchema(schema: z.ZodType): z.ZodType {
  return withObjectRule(schema, ({ catchall, checks = [], shape }) => {
    const absent = Object.fromEntries(Object.keys(shape).map((key) => [key, undefined]));
    return {
      ...(catchall instanceof z.core.$ZodNever && { catchall: undefined }),
      checks: [...checks, z.overwrite((value: object) => ({ ...absent, ...value }))],
    };
  });
}

/** Describes what the model must send, which for a transformed field is the value before the transform. */
export function toJsonSchema(kind: string, owner: { name: string }, schema: z.ZodType): Record<string, unknown> {
  try {
    const { $schema: _dialect, ...described } = z.toJSONSchema(strictSchema(schema), { io: 'input' });
    return described;
  } catch (error) {
    const fix = 'Use a type that JSON has, with a transform if need be.';
    return refuse(kind, owner, `the schema cannot be shown to the model. ${(error as Error).message}. ${fix}`);
  }
}

export function inputJsonSchema(tool: { name: string; input: z.ZodType }): object {
  const schema = toJsonSchema('Tool', tool, tool.input);
  if (schema.anyOf || schema.oneOf || schema.allOf) {
    const fix = 'Nest the union under a field, as in z.object({ request: z.union([…]) }).';
    refuse('Tool', tool, `the API takes no union or intersection at the root of an input. ${fix}`);
  }
  if (schema.type !== 'object') refuse('Tool', tool, 'input must be an object. Wrap it in z.object({ … }).');
  return schema;
}
