// One try at one request, and what each way of failing means.
import { type ProblemCode, ReadbackError } from './errors.ts';
import type { Settings } from './settings.ts';
import { Scope } from './time.ts';

export interface Asking {
  method: 'GET' | 'POST';
  /** With its query. */
  path: string;
  headers?: Record<string, string>;
  /** JSON text. */
  body?: string;
  /** How long it asks the server to hold the reply. */
  waitMs?: number;
  signal?: AbortSignal | undefined;
}

/** Node's codes for a connection that was never made. A browser does not say. */
const NEVER_SENT = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

function parseObject(text: string): Record<string, unknown> | null {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' ? value : null;
  } catch {
    return null;
  }
}

function retryAfterMs({ headers }: Response): number | undefined {
  const header = headers.get('Retry-After') ?? '';
  const ms = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1_000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

export class Exchange {
  readonly #settings: Settings;
  readonly #asking: Asking;
  readonly #scope: Scope;

  constructor(settings: Settings, asking: Asking) {
    this.#settings = settings;
    this.#asking = asking;
    this.#scope = new Scope(asking.signal);
  }

  /** Whatever goes wrong in `work` is a `ReadbackError`, unless the caller aborted. */
  async within<Value>(ms: number, work: () => Promise<Value>): Promise<Value> {
    const { signal } = this.#asking;
    signal?.throwIfAborted();
    try {
      return await this.#scope.within(ms, () => new Error(`no answer within ${ms} ms`), work);
    } catch (error) {
      signal?.throwIfAborted();
      throw error instanceof ReadbackError ? error : this.#broken(this.#scope.signal.reason ?? error);
    }
  }

  /** Resolves with a response of success, whose body is unread. */
  async open(): Promise<Response> {
    const { baseUrl, apiKey, fetch } = this.#settings;
    const { method, path, body } = this.#asking;
    const headers = {
      Accept: 'application/json',
      ...(apiKey && { Authorization: `Bearer ${apiKey}` }),
      ...(body && { 'Content-Type': 'application/json' }),
      ...this.#asking.headers,
    };
    const init: RequestInit = { method, headers, body, redirect: 'manual', signal: this.#scope.signal };
    const response = await fetch(baseUrl + path, init);
    if (response.ok) return response;

    const isProblem = response.headers.get('Content-Type')?.startsWith('application/problem+json');
    const { code, detail } = (isProblem && parseObject(await response.text())) || {};
    if (typeof code !== 'string' || typeof detail !== 'string') throw this.unexpected(response);
    throw this.#answered(code as ProblemCode, detail, response);
  }

  read<Value>(text: string, response: Response): Value {
    const value = parseObject(text);
    if (!value) throw this.unexpected(response);
    return value as Value;
  }

  /** The body is not quoted, since a proxy's page may echo the request. */
  unexpected(response: Response): ReadbackError {
    const { status, type, headers } = response;
    const what =
      type === 'opaqueredirect' || (status >= 300 && status < 400)
        ? 'a redirect, which is not followed'
        : `status ${status} and ${headers.get('Content-Type')?.split(';')[0] ?? 'no content type'}, not as Readback does`;
    const detail = `${this.#settings.baseUrl} answered with ${what}. Check baseUrl and any proxy.`;
    return this.#answered('unexpected_response', detail, response);
  }

  close(): void {
    this.#scope.close();
  }

  #answered(code: ReadbackError['code'], detail: string, response: Response): ReadbackError {
    const { status } = response;
    const mayBeStored = this.#asking.method === 'POST' && (status < 400 || status >= 500);
    return new ReadbackError(code, this.#withoutKey(detail), {
      status,
      retryAfterMs: retryAfterMs(response),
      mayBeStored,
    });
  }

  #broken(thrown: unknown): ReadbackError {
    const { code, message } = Object(Object(thrown).cause ?? thrown);
    const why = message || code || 'no reason given';
    return new ReadbackError(
      'connection_failed',
      this.#withoutKey(`The connection to ${this.#settings.baseUrl} failed: ${why}.`),
      { mayBeStored: this.#asking.method === 'POST' && !NEVER_SENT.includes(code) },
    );
  }

  #withoutKey(text: string): string {
    const { apiKey } = this.#settings;
    return apiKey ? text.replaceAll(apiKey, '[key]') : text;
  }
}
