import type { z } from 'zod';

/** The options that were given and that the schema has a field for. Whoever takes them checks their values. */
export function flagsIn<Schema extends z.ZodObject>(schema: Schema, flags: object): z.input<Schema> {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => name in schema.shape)) as z.input<Schema>;
}
