import { isUtf8 } from 'node:buffer';
import { cutText, invalidRequest, LIMITS } from '@readback/core';
import { isNumber, isSafeNumber } from 'lossless-json';

/** Far more than a valid request holds. Millions of tiny values would stall the process while they are checked. */
const MAX_VALUES = 100_000;

/** It drops a leading BOM. */
const decoder = new TextDecoder();

export function parseJson(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) throw invalidRequest('The body is not valid UTF-8.');
  const text = decoder.decode(bytes);
  screen(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidRequest(`The body is not valid JSON: ${(error as Error).message.toWellFormed()}.`);
  }
}

/** Refuses, ahead of `JSON.parse`, what that would be slow to build or would round. */
function screen(text: string): void {
  const tokens = /["[\]{},]|-?\d[\d.eE+-]*/g;
  let depth = 0;
  let values = 0;
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [token] = match;
    if (token === '"') tokens.lastIndex = endOfString(text, tokens.lastIndex);
    else if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    else if (isNumber(token) && !isSafeNumber(token)) {
      throw invalidRequest(`The number ${cutText(token, 80)} cannot be kept exactly, so send it as a string.`);
    }
    if (depth > LIMITS.nesting) throw invalidRequest(`The request nests deeper than ${LIMITS.nesting} levels.`);
    if (',[{'.includes(token) && ++values > MAX_VALUES)
      throw invalidRequest(`The body holds over ${MAX_VALUES} values.`);
  }
}

/** A pattern for a whole string would overflow the stack on a long one. */
function endOfString(text: string, start: number): number {
  let at = start;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}
