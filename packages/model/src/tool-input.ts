import { isSafeNumber } from 'lossless-json';

/** Well below the depth at which `JSON.stringify`, a validator or Postgres runs out of stack. */
const MAX_DEPTH = 200;

/** A double holds any number of up to 15 digits that has no exponent. */
const LONG_NUMBER_OR_EXPONENT = /[\d.]{16}|\d[eE]/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/**
 * Reads a call's joined fragments or, if they are empty, the input that its block began with.
 * Gives null unless that is one whole JSON object. Nothing is repaired: `{"cents":15` may have meant 1500.
 * An object too deep to handle is whole, so more room would not help: its `input` is null.
 */
export function readToolInput(json: string, initial: unknown): { input: object | null; imprecise: boolean } | null {
  let input = initial;
  try {
    if (json) input = JSON.parse(json);
  } catch {
    return null;
  }
  if (!isContainer(input) || Array.isArray(input)) return null;
  if (isDeeperThan(MAX_DEPTH, input)) return { input: null, imprecise: false };
  return { input, imprecise: json ? spellsUnsafeNumber(json) : holdsUnsafeNumber(input) };
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  return isContainer(value) && (levels === 0 || Object.values(value).some((item) => isDeeperThan(levels - 1, item)));
}

export function spellsUnsafeNumber(json: string): boolean {
  if (!LONG_NUMBER_OR_EXPONENT.test(json)) return false;
  return (json.match(STRING_OR_NUMBER) ?? []).some((token) => !token.startsWith('"') && !isSafeNumber(token));
}

/** Input that came already parsed has lost its digits, but its size still shows that it may have been rounded. */
function holdsUnsafeNumber(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return isContainer(value) && Object.values(value).some(holdsUnsafeNumber);
}
