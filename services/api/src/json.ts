import { isUtf8 } from 'node:buffer';
import { invalidRequest, parseJsonText } from '@readback/core';

/** It drops a leading BOM. */
const decoder = new TextDecoder();

export function parseJson(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) throw invalidRequest('The body is not valid UTF-8.');
  return parseJsonText(decoder.decode(bytes), 'The body');
}
