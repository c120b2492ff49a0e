// The schemas that /openapi.json lists by name, and what ties a reply's schema to its type.
import { type Json, taskSchema } from '@readback/core';
import { z } from 'zod';

export const components = z.registry<{ id: string }>();

export function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  components.add(schema, { id });
  return schema;
}

/** With every field required, so that an optional one cannot be missed either. */
type Filled<T> = Json extends T ? Json : T extends object ? { [Key in keyof T]-?: Filled<T[Key]> } : T;
type Same<A, B> = [A, B, Filled<A>, Filled<B>] extends [B, A, Filled<B>, Filled<A>] ? unknown : never;

/** `describing<View>()(name, schema)` does not compile unless the schema has just the fields and values of `View`. */
export function describing<View>(): <Schema extends z.ZodType>(
  id: string,
  schema: Schema & Same<z.output<Schema>, View>,
) => z.ZodType<View> {
  return (id, schema) => named(id, schema) as z.ZodType<View>;
}

export function listOf<Item>(id: string, item: z.ZodType<Item>): z.ZodType<{ data: Item[] }> {
  return named(id, z.object({ data: z.array(item) }));
}

export function pageOf<Item>(
  id: string,
  item: z.ZodType<Item>,
): z.ZodType<{ data: Item[]; nextCursor: string | null }> {
  const nextCursor = z.string().nullable().describe('The `cursor` of the next page. Null on the last.');
  return named(id, z.object({ data: z.array(item), nextCursor }));
}

/** The one that tasks are checked with. It refers to itself, so it needs a name. */
export const json: z.ZodType<Json> = named('Json', taskSchema.shape.metadata.unwrap().valueType);

export const time = z.string().meta({ format: 'date-time' });
export const count = z.number().meta({ type: 'integer' });
export const textOrNull = z.string().nullable();
export const actor = z.object({ id: z.string() });
