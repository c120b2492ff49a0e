import type { RequestBody } from '../request.ts';

type Schema = Record<string, unknown>;

const formats = 'date-time time date duration email hostname uri ipv4 ipv6 uuid'.split(' ');
const unsupportedKeywords = [
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'maxItems', 'uniqueItems', 'oneOf', 'not'],
];

/** Strict tools and the output format take a subset of JSON Schema, and share per-request limits. */
export function* strictSchemaProblems({ tools = [], output_config }: RequestBody): Generator<string> {
  const roots = new Map<string, Schema>();
  for (const [index, { strict, input_schema }] of tools.entries()) {
    if (strict && input_schema) roots.set(`tools.${index}.custom`, input_schema);
  }
  if (roots.size > 20) yield `Too many strict tools (${roots.size}). The maximum is 20.`;
  if (output_config?.format) roots.set('output_config.format.schema', output_config.format.schema);

  let optional = 0;
  let unions = 0;
  for (const [path, root] of roots) {
    if (isRecursive(root, root, [])) yield `${path}: Recursive schemas are not supported`;
    for (const schema of descendants(root)) {
      for (const problem of keywordProblems(schema)) yield `${path}: ${problem}`;
      for (const [name, property] of Object.entries(asSchema(schema.properties))) {
        const { anyOf, type } = asSchema(property);
        if (![schema.required].flat().includes(name)) optional++;
        if (anyOf || Array.isArray(type)) unions++;
      }
    }
  }
  if (optional > 24) yield `Schemas contain too many optional parameters (${optional}). The maximum is 24.`;
  if (unions > 16) yield `Schemas contain too many parameters with union types (${unions}). The maximum is 16.`;
}

function* keywordProblems(schema: Schema): Generator<string> {
  if ([schema.type].flat().includes('object') && schema.additionalProperties !== false) {
    yield "For 'object' type, 'additionalProperties' must be explicitly set to false";
  }
  for (const keyword of unsupportedKeywords) {
    if (keyword in schema) yield `property '${keyword}' is not supported`;
  }
  if (Number(schema.minItems) > 1) yield "'minItems' values other than 0 or 1 are not supported";
  if (typeof schema.format === 'string' && !formats.includes(schema.format)) {
    yield `format '${schema.format}' is not supported`;
  }
  if (typeof schema.$ref === 'string' && !schema.$ref.startsWith('#')) yield 'External references are not supported';
}

function isRecursive(schema: Schema, root: Schema, ancestors: Schema[]): boolean {
  if (ancestors.includes(schema)) return true;
  const next = children(schema);
  if (typeof schema.$ref === 'string' && schema.$ref.startsWith('#')) {
    const steps = schema.$ref.split('/').slice(1);
    next.push(steps.reduce((parent, step) => asSchema(parent[step]), root));
  }
  return next.some((child) => isRecursive(child, root, [...ancestors, schema]));
}

function descendants(schema: Schema): Schema[] {
  return [schema, ...children(schema).flatMap(descendants)];
}

function children(schema: Schema): Schema[] {
  const named = [schema.properties, schema.$defs, schema.definitions].flatMap((map) => Object.values(asSchema(map)));
  const listed = [schema.items, schema.prefixItems, schema.anyOf, schema.allOf].flat();
  return [...named, ...listed].filter(Boolean).map(asSchema);
}

function asSchema(value: unknown): Schema {
  return typeof value === 'object' && value !== null ? (value as Schema) : {};
}
