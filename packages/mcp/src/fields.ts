// Which fields a translated schema declares, through its references, unions and conditions.
import { isRecord } from '@readback/core';
import { entriesOf, type JsonSchema, resolve, type Translation } from './dialect.ts';

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const targetOf = (root: JsonSchema, { $ref }: JsonSchema): unknown[] => ($ref ? [resolve(root, String($ref))] : []);

/** The schemas, and every other that may apply to the same value. */
function partsOf(root: JsonSchema, schemas: unknown[]): JsonSchema[] {
  const parts = new Set(schemas.filter(isRecord));
  for (const part of parts) {
    const dependents = entriesOf(part.dependentSchemas).map(([, schema]) => schema);
    const inner = [part.allOf, part.anyOf, part.oneOf, part.then, part.else, dependents, targetOf(root, part)];
    for (const schema of inner.flat().filter(isRecord)) parts.add(schema);
  }
  return [...parts];
}

/** The keys that every accepted value has. */
function requiredBy(root: JsonSchema, schema: unknown, within: unknown[] = []): unknown[] {
  if (!isRecord(schema) || within.includes(schema)) return [];
  const of = (part: unknown): unknown[] => requiredBy(root, part, [...within, schema]);
  const shared = (choices: unknown): unknown[] => {
    const [one = [], ...others] = listOf(choices).map(of);
    return one.filter((key) => others.every((keys) => keys.includes(key)));
  };
  const inherited = [...listOf(schema.allOf), ...targetOf(root, schema)].flatMap(of);
  return [...new Set([...listOf(schema.required), ...inherited, ...shared(schema.anyOf), ...shared(schema.oneOf)])];
}

const catchAllsOf = (parts: JsonSchema[]): unknown[] =>
  parts.flatMap((part) => [part.additionalProperties, part.unevaluatedProperties]).filter(Boolean);

const either = (schemas: unknown[]): unknown => {
  const distinct = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
  return distinct.length > 1 ? { anyOf: distinct } : distinct[0];
};

/** The API takes one plain object at the root, so that is shown with the fields of all its parts. */
export function flattenRoot(root: JsonSchema): JsonSchema {
  const parts = partsOf(root, [root]);
  const merged = (keyword: string): JsonSchema => {
    const fields = parts.flatMap((part) => entriesOf(part[keyword]));
    const schemasOf = (key: string): unknown[] => fields.filter(([name]) => name === key).map(([, schema]) => schema);
    return Object.fromEntries(fields.map(([key]) => [key, either(schemasOf(key))]));
  };
  const choices = parts.flatMap((part) => [...listOf(part.anyOf), ...listOf(part.oneOf)]);
  const sets = choices.map((choice) => `(${requiredBy(root, choice).join(', ')})`);
  const advice = sets.length > 1 && `Give at least the fields of one of these sets: ${sets.join(' or ')}.`;
  return {
    type: 'object',
    description: [root.description, advice].filter(Boolean).join(' ') || undefined,
    properties: merged('properties'),
    patternProperties: parts.some((part) => part.patternProperties) ? merged('patternProperties') : undefined,
    required: requiredBy(root, root),
    additionalProperties: either(catchAllsOf(parts)) ?? false,
    $defs: root.$defs,
  };
}

/** Gives the input under the server's keys, and the paths of its undeclared fields. */
export function restoreKeys(
  { schema: root, serverKeys }: Translation,
  input: unknown,
): { restored: unknown; undeclared: string[][] } {
  const undeclared: string[][] = [];

  function restore(value: unknown, schemas: unknown[], path: string[]): unknown {
    const parts = partsOf(root, schemas);
    if (Array.isArray(value)) {
      const schemasAt = (at: number): unknown[] => parts.map((part) => listOf(part.prefixItems)[at] ?? part.items);
      return value.map((item, at) => restore(item, schemasAt(at), [...path, String(at)]));
    }
    if (!isRecord(value)) return value;

    const named = parts.flatMap((part) => entriesOf(part.properties));
    const patterns = parts.flatMap((part) => entriesOf(part.patternProperties));
    const catchAlls = catchAllsOf(parts);
    // Below the root, an object that lists no fields is free-form.
    const isOpen = catchAlls.length > 0 || (path.length > 0 && named.length + patterns.length === 0);
    const fields = Object.entries(value).map(([key, item]) => {
      const own = named.filter(([name]) => name === key);
      const matched = [...own, ...patterns.filter(([pattern]) => new RegExp(pattern, 'u').test(key))];
      const isNamed = own.length > 0 || parts.some((part) => listOf(part.required).includes(key));
      // Under the server's spelling, a renamed field would escape its schema.
      const isRenamed = !isNamed && named.some(([name]) => serverKeys.get(name) === key);
      if (isRenamed || !(isNamed || isOpen || matched.length > 0)) undeclared.push([...path, key]);
      const inner = matched.length > 0 ? matched.map(([, schema]) => schema) : catchAlls;
      return [isNamed ? serverKeys.get(key) : key, restore(item, inner, [...path, key])];
    });
    return Object.fromEntries(fields);
  }

  return { restored: restore(input, [root], []), undeclared };
}
