// Whether a sensitive path can name anything in a tool's schemas. One that cannot is a typo, and would mask nothing.
import { z } from 'zod';
import type { Schema } from '../definitions/adapt.ts';
import { inputJsonSchema } from '../definitions/schemas.ts';
import { isRecord } from '../json.ts';
import { pathsBelow } from './fields.ts';

type JsonSchema = Record<string, unknown>;

function resolve(root: JsonSchema, ref: string): unknown {
  const keys = ref.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  return keys.slice(1).reduce<unknown>((part, key) => Object(part)[key], root) ?? true;
}

/** The schemas that describe the same value or, since paths pass through arrays, its items. */
function partsOf(root: JsonSchema, schema: JsonSchema): unknown[] {
  const target = typeof schema.$ref === 'string' ? resolve(root, schema.$ref) : undefined;
  const { anyOf, oneOf, allOf, then, else: otherwise, items, prefixItems } = schema;
  const dependents = Object.values(Object(schema.dependentSchemas));
  return [target, anyOf, oneOf, allOf, then, otherwise, dependents, items, prefixItems].flat().filter(Boolean);
}

/** `within` holds the schemas that led here with no step along the path, which a recursive one would repeat. */
function mayHold(root: JsonSchema, schema: unknown, path: string, within: unknown[] = []): boolean {
  if (!isRecord(schema) || within.includes(schema)) return schema === true;
  const holdsBelow = (key: string, field: unknown): boolean =>
    path === key || pathsBelow([path], key).some((rest) => mayHold(root, field, rest));

  const { properties, patternProperties, additionalProperties, type = 'object' } = schema;
  const fields = Object.entries(Object(properties));
  const catchAlls = [additionalProperties, ...Object.values(Object(patternProperties))].filter(Boolean);
  const parts = partsOf(root, schema);
  const [first = path] = path.split('.');
  if (fields.some(([key, field]) => holdsBelow(key, field))) return true;
  if (!fields.some(([key]) => key === first) && catchAlls.some((field) => holdsBelow(first, field))) return true;
  if (parts.some((part) => mayHold(root, part, path, [...within, schema]))) return true;

  const saysNothing = fields.length + catchAlls.length + parts.length === 0 && additionalProperties !== false;
  return saysNothing && [type].flat().some((name) => name === 'object' || name === 'array');
}

function outputJsonSchema(output: Schema): JsonSchema {
  try {
    return z.toJSONSchema(output, { io: 'output', unrepresentable: 'any' });
  } catch {
    // An output need not be one that JSON Schema can describe. It may then hold anything.
    return {};
  }
}

/** True also where a schema leaves its fields open, as a record, a transform or `z.unknown()` does. */
export function mayDeclare(tool: { name: string; input: Schema; output: Schema }, path: string): boolean {
  const roots = [inputJsonSchema(tool) as JsonSchema, outputJsonSchema(tool.output)];
  return roots.some((root) => mayHold(root, root, path));
}
