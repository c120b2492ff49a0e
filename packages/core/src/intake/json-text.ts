// JSON as a caller wrote it.
import { isNumber, isSafeNumber } from 'lossless-json';
import { cutText } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { invalidRequest } from '../run/task.ts';

/** Far more than a valid request holds. Millions of tiny values would stall the process while they are checked. */
const MAX_VALUES = 100_000;

/** `subject` opens a complaint, as in "The body". */
export function parseJsonText(text: string, subject: string): unknown {
  if (text.length > LIMITS.bodyBytes) throw invalidRequest(`${subject} is larger than ${LIMITS.bodyBytes} bytes.`);
  screen(text, subject);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidRequest(`${subject} is not valid JSON: ${(error as Error).message.toWellFormed()}.`);
  }
}

/** Refuses, ahead of `JSON.parse`, what that would be slow to build or would round. */
function screen(text: string, subject: string): void {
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
      throw invalidRequest(`${subject} holds over ${MAX_VALUES} values.`);
  }
}

/** A pattern for a whole string would overflow the stack on a long one. */
function endOfString(text: string, start: number): number {
  let at = start;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}
