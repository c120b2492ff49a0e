// What the two senders of HTTP requests, to the model and to webhooks, must agree on.

/** A proxy would take such an address to mean its own machine. */
export const isLoopback = (hostname: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** Reads a `Retry-After` header, which gives seconds or a date. */
export function parseRetryAfterMs(header: string | null | undefined, now: number): number | null {
  const ms = header?.endsWith('GMT') ? Math.max(0, Date.parse(header) - now) : Number(header || undefined) * 1000;
  return ms >= 0 && ms <= Number.MAX_SAFE_INTEGER ? Math.ceil(ms) : null;
}
