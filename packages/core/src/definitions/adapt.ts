// Copies a user's zod schema with changes at every depth, leaving the original as it was.
import { z } from 'zod';

export type Schema = z.core.$ZodType;
export type Changes = Record<string, unknown>;

/** Gives the parts of a schema's definition to replace. Parts that it does not name are adapted in turn. */
export type Rule = (schema: Schema, adapt: (part: Schema) => Schema) => Changes | undefined;

const PARTS = ['innerType', 'element', 'valueType', 'catchall', 'left', 'right', 'rest', 'options', 'items'];

/** Fields are visited at load, to find a faulty one early. A schema that builds itself on demand has no end. */
const FIELDS_CHECKED = 2_000;

export function withChanges(schema: Schema, changes: Changes): Schema {
  return describedAs(schema, z.core.util.clone(schema, z.core.util.mergeDefs(schema._zod.def, changes)));
}

function describedAs(original: Schema, copy: Schema): Schema {
  // An id names one schema, and stays with the original.
  const { id: _id, ...meta } = z.globalRegistry.get(original) ?? {};
  z.globalRegistry.add(copy, { ...z.globalRegistry.get(copy), ...meta });
  return copy;
}

export function adaptSchema(root: Schema, rule: Rule): z.ZodType {
  const copies = new Map<Schema, Schema>();
  const fields: Schema[] = [];

  function adaptedParts(schema: Schema): Changes {
    if (schema instanceof z.core.$ZodLazy) {
      return { getter: () => adapt(schema._zod.innerType), _cachedInner: undefined };
    }
    const changes: Changes = {};
    for (const key of PARTS) {
      const part = Reflect.get(schema._zod.def, key) as Schema | Schema[] | undefined;
      if (part) changes[key] = Array.isArray(part) ? part.map(adapt) : adapt(part);
    }
    if (schema instanceof z.core.$ZodObject) {
      changes.shape = {};
      // Getters let a shape refer to itself.
      for (const [key, field] of Object.entries(schema._zod.def.shape)) {
        if (!(field instanceof z.core.$ZodType)) throw new TypeError(`Field "${key}" is not a zod schema`);
        fields.push(field);
        Object.defineProperty(changes.shape, key, { enumerable: true, configurable: true, get: () => adapt(field) });
      }
    }
    return changes;
  }

  function copyOf(schema: Schema): Schema {
    const merged = mergeSides(schema);
    if (merged !== schema) return adapt(merged);
    const changes = { ...adaptedParts(schema), ...rule(schema, adapt) };
    return Object.keys(changes).length > 0 ? withChanges(schema, changes) : schema;
  }

  function adapt(schema: Schema): Schema {
    const copy = copies.get(schema) ?? copyOf(schema);
    copies.set(schema, copy);
    return copy;
  }

  const adapted = adapt(root);
  for (let at = 0; at < Math.min(fields.length, FIELDS_CHECKED); at++) adapt(fields[at] as Schema);
  return adapted as z.ZodType;
}

/** Makes an intersection of objects one object. Left apart, each side would refuse the other's fields. */
function mergeSides(schema: Schema): Schema {
  if (!(schema instanceof z.core.$ZodIntersection)) return schema;
  const merged = merge(mergeSides(schema._zod.def.left), mergeSides(schema._zod.def.right));
  if (!merged) return schema;
  const checks = [...(merged._zod.def.checks ?? []), ...(schema._zod.def.checks ?? [])];
  return describedAs(schema, withChanges(merged, { checks }));
}

const both = (left: Schema, right: Schema): Schema => (left === right ? left : z.intersection(left, right));

function merge(left: Schema, right: Schema): Schema | undefined {
  if (left instanceof z.core.$ZodUnion || right instanceof z.core.$ZodUnion) {
    const [union, other] = (left instanceof z.core.$ZodUnion ? [left, right] : [right, left]) as [
      z.core.$ZodUnion,
      Schema,
    ];
    const options = union._zod.def.options.map((option) => merge(mergeSides(option), other));
    return options.includes(undefined) ? undefined : withChanges(union, { options });
  }
  if (!(left instanceof z.core.$ZodObject && right instanceof z.core.$ZodObject)) return undefined;

  const [a, b] = [left._zod.def, right._zod.def];
  const shape = { ...a.shape };
  for (const [key, field] of Object.entries(b.shape)) {
    shape[key] = Object.hasOwn(a.shape, key) ? both(a.shape[key] as Schema, field) : field;
  }
  const catchall = a.catchall && b.catchall ? both(a.catchall, b.catchall) : (a.catchall ?? b.catchall);
  const checks = [...(a.checks ?? []), ...(b.checks ?? [])];
  return withChanges(left, { shape, checks, catchall: isStrict(left) || isStrict(right) ? z.never() : catchall });
}

export const isStrict = (schema: Schema): boolean =>
  schema instanceof z.core.$ZodObject && schema._zod.def.catchall instanceof z.core.$ZodNever;
