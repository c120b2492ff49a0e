/** `crypto.randomUUID` is missing from a page that is served without TLS. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), hex).join('');
}

const hex = (byte: number): string => byte.toString(16).padStart(2, '0');

/** As a string of RFC 9651, which keeps spaces at its ends, or as a display string if it is not printable ASCII. */
export function idempotencyHeader(key: string): string {
  if (/^[ -~]*$/.test(key)) return `"${key.replace(/["\\]/g, '\\$&')}"`;
  const percent = (text: string): string =>
    Array.from(new TextEncoder().encode(text), (byte) => `%${hex(byte)}`).join('');
  return `%"${key.replace(/[^ !#$&-~]+/g, percent)}"`;
}
