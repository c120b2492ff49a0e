// A server's JSON Schema, rewritten with the same meaning in draft 2020-12 and with keys that the API accepts.
import { Ajv, addFormats } from '@modelcontextprotocol/client/validators/ajv';
import { isRecord } from '@readback/core';
import { propertyKey } from './names.ts';

export type JsonSchema = Record<string, unknown>;

export interface Translation {
  /** Every `$ref` in it has the form `#/$defs/NAME`. */
  schema: JsonSchema;
  /** The server's key for each property key in `schema`. */
  serverKeys: ReadonlyMap<string, string>;
}

const words = (text: string): string[] => text.trim().split(/\s+/);

const KEPT = words(`type enum const default deprecated multipleOf minimum maximum
  exclusiveMinimum exclusiveMaximum minLength maxLength pattern contentEncoding contentMediaType minItems maxItems
  uniqueItems minContains maxContains minProperties maxProperties`);
const HOLDERS = words(`allOf anyOf oneOf not if then else items prefixItems contains unevaluatedItems
  additionalProperties unevaluatedProperties propertyNames`);

const { formats } = addFormats(new Ajv());

export const entriesOf = (value: unknown): [string, unknown][] => (isRecord(value) ? Object.entries(value) : []);

export function resolve(root: JsonSchema, ref: string): unknown {
  const steps = /^#(\/|$)/.test(ref) ? decodeURIComponent(ref).split('/').slice(1) : undefined;
  const target = steps?.reduce<unknown>((at, step) => Object(at)[step.replace(/~1/g, '/').replace(/~0/g, '~')], root);
  if (target === undefined) throw new TypeError(`${JSON.stringify(ref)} points to no part of the schema`);
  return target;
}

/** Respells what earlier drafts and OpenAPI said in other ways. */
function modernise(old: JsonSchema): JsonSchema {
  const schema = { ...old };
  if (Array.isArray(old.items)) Object.assign(schema, { prefixItems: old.items, items: old.additionalItems });
  if (old.nullable === true && typeof old.type === 'string') schema.type = [...new Set([old.type, 'null'])];
  for (const [flag, bound] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' })) {
    if (typeof old[flag] === 'boolean') schema[flag] = old[flag] ? old[bound] : undefined;
  }
  for (const [key, rule] of entriesOf(old.dependencies)) {
    const keyword = Array.isArray(rule) ? 'dependentRequired' : 'dependentSchemas';
    schema[keyword] = { ...Object(schema[keyword]), [key]: rule };
  }
  return schema;
}

export function translate(root: JsonSchema): Translation {
  const serverKeys = new Map<string, string>();
  const refNames = new Map<string, string>();
  const $defs: JsonSchema = {};

  function rename(key: string): string {
    const shown = propertyKey(key);
    if ((serverKeys.get(shown) ?? key) !== key) throw new TypeError(`two properties would be named ${shown}`);
    serverKeys.set(shown, key);
    return shown;
  }

  // A pointer may lead through a key that is renamed, so each target is copied to a place of its own.
  function hoist(ref: string): string {
    if (!refNames.has(ref)) {
      const name = propertyKey(/^#\/\$defs\/[^/]+$/.test(ref) ? ref.slice('#/$defs/'.length) : ref);
      refNames.set(ref, name);
      $defs[name] = convert(resolve(root, ref));
    }
    return `#/$defs/${refNames.get(ref)}`;
  }

  function convertKeyword(keyword: string, value: unknown): unknown {
    const each = (key: (name: string) => string, item: (part: unknown) => unknown): JsonSchema =>
      Object.fromEntries(entriesOf(value).map(([name, part]) => [key(name), item(part)]));
    const renameAll = (keys: unknown): unknown => (Array.isArray(keys) ? keys.map(rename) : undefined);
    if (HOLDERS.includes(keyword)) return Array.isArray(value) ? value.map(convert) : convert(value);
    if (keyword === 'properties' || keyword === 'dependentSchemas') return each(rename, convert);
    if (keyword === 'patternProperties') return each(String, convert);
    if (keyword === 'dependentRequired') return each(rename, renameAll);
    if (keyword === 'required') return renameAll(value);
    if (keyword === '$ref') return hoist(String(value));
    if (keyword === '$dynamicRef' || keyword === '$recursiveRef') throw new TypeError(`${keyword} is not supported`);
    if (keyword === 'format') return Object.hasOwn(formats, String(value)) ? value : undefined;
    // The validator passes over these, but the API refuses a request in which one has the wrong type.
    if (keyword === 'title' || keyword === 'description') return typeof value === 'string' ? value : undefined;
    if (keyword === 'examples') return Array.isArray(value) ? value : undefined;
    return KEPT.includes(keyword) ? value : undefined;
  }

  function convert(schema: unknown): unknown {
    if (!isRecord(schema)) return schema;
    const converted = entriesOf(modernise(schema)).map(([keyword, value]) => [keyword, convertKeyword(keyword, value)]);
    return Object.fromEntries(converted.filter(([, value]) => value !== undefined));
  }

  const schema = convert(root) as JsonSchema;
  return { schema: refNames.size > 0 ? { ...schema, $defs } : schema, serverKeys };
}
