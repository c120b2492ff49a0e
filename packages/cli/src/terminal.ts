// Text from a model, a user or a tool reaches the terminal through here, so that it is shown and never obeyed.
import { styleText } from 'node:util';

const ACTIVE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** One line, with control and direction characters written as their JSON escapes. */
export function plain(text: string): string {
  return text.replace(
    ACTIVE,
    (char) => SHORT_ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Keeps the line breaks. Each line starts with a bar, so that none can pass for a line of ours. */
export function quoted(text: string): string[] {
  return text.split(/\r?\n/).map((line) => `  │ ${plain(line)}`);
}

/** Parses to the same value as `JSON.stringify` would, which leaves some control characters as they are. */
export function plainJson(value: unknown): string {
  return JSON.stringify(value, null, 2).split('\n').map(plain).join('\n');
}

export type Style = Parameters<typeof styleText>[0];

/** Styles text for a terminal that takes colour, and leaves it alone for anything else. */
export function colour(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text, { validateStream: false }) : text;
}
