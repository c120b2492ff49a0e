export interface ClientOptions {
  /** Where the API is, with any path prefix. In a browser it may be relative to the page. */
  baseUrl: string | URL;
  /** Without one, no `Authorization` header is sent. */
  apiKey?: string;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** How long one try may take, beyond any time for which it asks the server to wait. 30 seconds. */
  requestTimeoutMs?: number;
  /** Tries after the first. 5. */
  maxRetries?: number;
  /** The pause before a retry is between half of this and all of it. It doubles, up to 16 times this. 500. */
  retryDelayMs?: number;
  /** A longer `Retry-After` is not waited for, and is left to the caller in the error. 60 seconds. */
  maxRetryAfterMs?: number;
  /** How long `runs.wait` and `runs.events` go on trying while the API is away. 5 minutes. */
  outageMs?: number;
  /** A stream that is silent for this long is opened again. 45 seconds, which is three of the server's heartbeats. */
  silenceMs?: number;
}

export type Settings = Required<Omit<ClientOptions, 'baseUrl' | 'apiKey'>> & { baseUrl: string; apiKey?: string };

const DEFAULTS = {
  requestTimeoutMs: 30_000,
  maxRetries: 5,
  retryDelayMs: 500,
  maxRetryAfterMs: 60_000,
  outageMs: 300_000,
  silenceMs: 45_000,
};

export function checkAmount(name: string, value: number): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw new TypeError(`${name} must be a number, 0 or more.`);
}

/** The address is not quoted, as it may hold a password. */
function checkBaseUrl(baseUrl: string | URL): string {
  const page = (globalThis as { location?: { href: string } }).location?.href;
  const url = baseUrl !== undefined && URL.canParse(String(baseUrl), page) ? new URL(baseUrl, page) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new TypeError('baseUrl must be an http or https address, such as http://127.0.0.1:8080.');
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new TypeError('baseUrl must hold no user name, password, query or fragment.');
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

export function settingsFrom(options: ClientOptions): Settings {
  const apiKey = options.apiKey?.trim();
  // `fetch` would refuse the header in words that quote it.
  if (apiKey !== undefined && !/^[!-~]+$/.test(apiKey)) {
    throw new TypeError('apiKey is empty, or holds a space or a character that no key has.');
  }
  const amounts = { ...DEFAULTS };
  for (const name of Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]) {
    amounts[name] = checkAmount(name, options[name] ?? DEFAULTS[name]);
  }
  return {
    ...amounts,
    baseUrl: checkBaseUrl(options.baseUrl),
    apiKey,
    // A browser's `fetch` throws when it is called as a method of another object.
    fetch: (url, init) => (options.fetch ?? fetch)(url, init),
  };
}
