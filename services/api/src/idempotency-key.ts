import { isUtf8 } from 'node:buffer';
import { LIMITS } from '@readback/core';
import { z } from 'zod';

const QUOTED = /^"((?:[^"\\]|\\["\\])*)"$/;
const DISPLAY_STRING = /^%"((?:[^"%]|%[\da-f]{2})*)"$/i;

/** Node gives a header one character for each byte, and so does this. */
function unquote(header: string): string {
  const encoded = header.match(DISPLAY_STRING)?.[1];
  if (encoded === undefined) return header.match(QUOTED)?.[1]?.replace(/\\(.)/g, '$1') ?? header;
  return encoded.replace(/%(..)/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** The header is specified as a quoted string, most clients send it bare, and neither form holds every key. */
export const idempotencyHeader = z.object({
  'Idempotency-Key': z
    .string()
    .transform((header) => Buffer.from(unquote(header), 'latin1'))
    .refine(isUtf8, 'must be UTF-8. If your client cannot send that, percent-encode it, as in %"caf%c3%a9"')
    .transform((bytes) => bytes.toString())
    .optional()
    .describe(
      `Up to ${LIMITS.identifierChars} characters, scoped to the tenant. Send it bare, or as a string or display ` +
        'string of RFC 9651: `café`, `"café"` and `%"caf%c3%a9"` name one key.',
    ),
});
