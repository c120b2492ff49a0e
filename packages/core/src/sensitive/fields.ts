// Which parts of a call's input or output its sensitive paths name.
import { isRecord, type Json } from '../json.ts';
import { MASKED, type Secrets } from './secrets.ts';

export type Paths = readonly string[];

/** Undefined when there are none, which is what most calls store. */
export function unitePaths(...lists: (Paths | undefined)[]): Paths | undefined {
  return lists.some((list) => list?.length) ? [...new Set(lists.flatMap((list) => list ?? []))] : undefined;
}

/** What is left of the paths that go on below `key`, which may itself hold a dot. */
export const pathsBelow = (paths: Paths, key: string): Paths =>
  paths.flatMap((path) => (path.startsWith(`${key}.`) ? path.slice(key.length + 1) : []));

const fieldName = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

/** Text in place of an object may be that object written out: a result that was cut, or an MCP server's. */
function mayBeWrittenOut(text: string, paths: Paths): boolean {
  const lower = text.toLowerCase();
  return paths.some((path) => lower.includes(fieldName(path).toLowerCase()));
}

/** It keeps a stack of its own, as an input that was refused may nest to any depth. */
export function* leavesOf(root: Json): Generator<string> {
  const stack = [root];
  for (let value = stack.pop(); value !== undefined; value = stack.pop()) {
    if (typeof value === 'string' || typeof value === 'number') yield String(value);
    else if (value && typeof value === 'object') for (const item of Object.values(value)) stack.push(item);
  }
}

const JSON_TOKEN = /"([^"\\]*(?:\\.[^"\\]*)*)"?|(-?\d[\d.]*)|null|true|false|\{/g;

/** JSON that was cut does not parse, so the value after each name is taken from its tokens. */
function* valuesAfterNames(text: string, names: readonly string[]): Generator<string> {
  let isNamed = false;
  for (const [, quoted, number] of text.matchAll(JSON_TOKEN)) {
    const value = quoted ?? number;
    if (isNamed && value) yield value;
    isNamed = quoted !== undefined && names.includes(quoted);
  }
}

function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The strings and numbers at or below the paths. */
export function* valuesAt(root: Json, rootPaths: Paths): Generator<string> {
  const stack: [Json, Paths][] = [[root, rootPaths]];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [value, paths] = next;
    if (paths.length === 0) continue;
    if (typeof value === 'string' && mayBeWrittenOut(value, paths)) {
      const written = parsed(value);
      if (written === undefined) yield* valuesAfterNames(value, paths.map(fieldName));
      else stack.push([written, paths]);
    } else if (Array.isArray(value)) {
      for (const item of value) stack.push([item, paths]);
    } else if (isRecord(value)) {
      for (const [key, item] of Object.entries(value)) {
        if (paths.includes(key)) yield* leavesOf(item);
        else stack.push([item, pathsBelow(paths, key)]);
      }
    }
  }
}

/** Masks the named fields whole, and known values in the rest. A null stays, as it stands for an absent field. */
export function maskFields(value: Json, paths: Paths, secrets: Secrets): Json {
  if (paths.length === 0) return secrets.fromJson(value);
  if (Array.isArray(value)) return value.map((item) => maskFields(item, paths, secrets));
  if (typeof value === 'string' && mayBeWrittenOut(value, paths)) return MASKED;
  if (!isRecord(value)) return secrets.fromJson(value);
  const fields = Object.entries(value).map(([key, item]) => [
    secrets.fromText(key),
    item !== null && paths.includes(key) ? MASKED : maskFields(item, pathsBelow(paths, key), secrets),
  ]);
  return Object.fromEntries(fields);
}
