import { createHash } from 'node:crypto';

const MAX_LENGTH = 64;
const HASH_LENGTH = 8;

/** Depends on nothing but the name, so it is the same whatever else the server lists. */
function legal(name: string, illegal: RegExp): string {
  const plain = name.replace(illegal, '_');
  if (plain === name && name.length > 0 && name.length <= MAX_LENGTH) return name;
  return hashed(name, plain);
}

function hashed(name: string, plain: string): string {
  const hash = createHash('sha256').update(name).digest('hex').slice(0, HASH_LENGTH);
  return `${plain.slice(0, MAX_LENGTH - HASH_LENGTH - 1)}_${hash}`;
}

export const toolName = (name: string, prefix?: string): string =>
  legal(prefix ? `${prefix}_${name}` : name, /[^\w-]/g);

/** The validator would find a key such as `constructor` on every object. */
export const propertyKey = (key: string): string =>
  key in Object.prototype ? hashed(key, key) : legal(key, /[^\w.-]/g);
