import { Readable } from 'node:stream';
import { LIMITS } from '@readback/core';
import { expect, test } from 'vitest';
import { openSource, parseLine, readLines } from './lines.ts';

/** Each line's number, with its fields or the complaint about it. */
async function read(...chunks: (string | Buffer)[]): Promise<[number, unknown][]> {
  const results: [number, unknown][] = [];
  for await (const line of readLines(Readable.from(chunks.map((chunk) => Buffer.from(chunk))))) {
    results.push([line.number, await (async () => parseLine(line))().catch((error) => error.message)]);
  }
  return results;
}

test('a BOM, CRLF, blank lines and no final newline change nothing, wherever the chunks end', async () => {
  const bytes = Buffer.from('\uFEFF{"input":"é\u2028"}\r\n\r\n \t\n{"input":"😀"}');
  for (let at = 0; at <= bytes.length; at++) {
    expect(await read(bytes.subarray(0, at), bytes.subarray(at))).toEqual([
      [1, { input: 'é\u2028' }],
      [4, { input: '😀' }],
    ]);
  }
});

test('a bad line is refused alone', async () => {
  const enormous = Array(3).fill(Buffer.alloc(LIMITS.bodyBytes / 2, ' '));
  expect(await read(Buffer.from('{"input":"é"}\n', 'latin1'), '"Hello."\n', ...enormous, '{}\n{}')).toEqual([
    [1, expect.stringContaining('not valid UTF-8')],
    [2, 'A task must be an object.'],
    [3, expect.stringContaining('larger than')],
    [4, {}],
  ]);
});

test.for<[string | Buffer, string]>([
  [Buffer.from('\uFEFF{"input":"Hi."}\n', 'utf16le'), 'UTF-16'],
  [Buffer.from('{"input":"Hi."}\n', 'utf16le').swap16(), 'UTF-16'],
  ['\n[\n{"input":"Hi."}\n]', 'a JSON array'],
  ['{\r\n  "input": "Hi."\r\n}', 'several lines'],
  ['{"input":"Hi."}\r{"input":"Ho."}\r', 'bare CR'],
])('a file of another kind is refused whole (%#)', async ([content, cause]) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('a missing file and a folder are named', async () => {
  await expect(openSource('no-such.jsonl')).rejects.toThrow('There is no file no-such.jsonl');
  await expect(openSource(import.meta.dirname)).rejects.toThrow('is a folder');
});
