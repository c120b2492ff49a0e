// A JSON Lines file, a line at a time.
import { isUtf8 } from 'node:buffer';
import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { fieldsOf, invalidRequest, LIMITS, parseJsonText, SetupError } from '@readback/core';

export interface Source {
  stream: Readable;
  /** Undefined for a pipe. */
  size?: number;
}

export async function openSource(path: string): Promise<Source> {
  if (path === '-') return { stream: process.stdin };
  const file = await open(path).catch((cause: NodeJS.ErrnoException) => {
    const problem = cause.code === 'ENOENT' ? `There is no file ${path}` : `${path} cannot be read (${cause.code})`;
    throw new SetupError(`${problem}, so correct --file.`, { cause });
  });
  const stats = await file.stat();
  if (!stats.isDirectory()) return { stream: file.createReadStream(), size: stats.isFile() ? stats.size : undefined };
  await file.close();
  throw new SetupError(`${path} is a folder, so give --file a file in it.`);
}

export interface Line {
  number: number;
  /** Cut short once it is past the limit of a request. */
  bytes: Buffer;
  /** The offset in the file just past it. */
  end: number;
}

const NEWLINE = 0x0a;

/** `readline` would hold a line of any length, and replace bad UTF-8 without a word. */
async function* split(chunks: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let parts: Buffer[] = [];
  let size = 0;
  let number = 0;
  let end = 0;
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, from);
      const part = chunk.subarray(from, newline < 0 ? undefined : newline + 1);
      if (size <= LIMITS.bodyBytes) parts.push(part);
      size += part.length;
      from += part.length;
      if (newline < 0) break;
      end += size;
      yield { number: ++number, bytes: Buffer.concat(parts), end };
      parts = [];
      size = 0;
    }
  }
  if (size > 0) yield { number: number + 1, bytes: Buffer.concat(parts), end: end + size };
}

/** It drops a leading BOM. */
const decoder = new TextDecoder();

/** Leaves out blank lines. Throws, having given none, if the file is of another kind altogether. */
export async function* readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let hasBegun = false;
  for await (const line of split(chunks)) {
    const text = decoder.decode(line.bytes).trim();
    if (text === '' && line.bytes.length <= LIMITS.bodyBytes) continue;
    const problem = hasBegun ? undefined : problemWithOpening(text);
    if (problem) throw new SetupError(`Line ${line.number}: ${problem}`);
    hasBegun = true;
    yield line;
  }
}

/** Read a line at a time, such a file would give a complaint for each, and perhaps a stray task. */
function problemWithOpening(text: string): string | undefined {
  const advice = 'so put each task on a line of its own, as';
  if (text.includes('\0')) return 'The file is UTF-16, or is not text, so save it as UTF-8.';
  if (text.startsWith('[')) return `The file is a JSON array, ${advice} \`jq -c '.[]'\` does.`;
  if (text === '{') return `The JSON is spread over several lines, ${advice} \`jq -c .\` does.`;
  if (/\}\r+\{/.test(text)) return 'The lines end in a bare CR, so save the file with LF or CRLF.';
  return undefined;
}

export function parseLine({ bytes }: Line): Record<string, unknown> {
  if (bytes.length > LIMITS.bodyBytes) throw invalidRequest(`The line is larger than ${LIMITS.bodyBytes} bytes.`);
  if (!isUtf8(bytes)) throw invalidRequest('The line is not valid UTF-8, so save the file as UTF-8.');
  return fieldsOf(parseJsonText(decoder.decode(bytes).trimEnd(), 'The line'));
}
