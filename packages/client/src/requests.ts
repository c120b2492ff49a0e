import { ReadbackError } from './errors.ts';
import { type Asking, Exchange } from './exchange.ts';
import { type Persistence, retrying } from './retry.ts';
import type { Settings } from './settings.ts';

export interface CallOptions {
  /** The call rejects with its reason. A change that was already sent may still be made. */
  signal?: AbortSignal;
}

export interface Answer<Body> {
  status: number;
  body: Body;
}

export async function tryOnce<Body>(settings: Settings, asking: Asking): Promise<Answer<Body>> {
  const exchange = new Exchange(settings, asking);
  try {
    return await exchange.within(settings.requestTimeoutMs + (asking.waitMs ?? 0), async () => {
      const response = await exchange.open();
      return { status: response.status, body: exchange.read<Body>(await response.text(), response) };
    });
  } finally {
    exchange.close();
  }
}

export function ask<Body>(
  settings: Settings,
  asking: Asking,
  persistence: Persistence = 'repeatable',
): Promise<Answer<Body>> {
  return retrying(settings, persistence, asking.signal, () => tryOnce<Body>(settings, asking));
}

export async function get<Body>(settings: Settings, path: string, { signal }: CallOptions = {}): Promise<Body> {
  return (await ask<Body>(settings, { method: 'GET', path, signal })).body;
}

/** For a list that has no pages. */
export async function getAll<Item>(settings: Settings, path: string, options?: CallOptions): Promise<Item[]> {
  return (await get<{ data: Item[] }>(settings, path, options)).data;
}

export async function post<Body>(
  settings: Settings,
  path: string,
  body: object | undefined,
  { signal }: CallOptions = {},
  persistence?: Persistence,
): Promise<Body> {
  return (await ask<Body>(settings, { method: 'POST', path, body: JSON.stringify(body), signal }, persistence)).body;
}

/** A URL drops a segment of dots however it is escaped, and would then name another route. */
export function pathOf(collection: string, id: string): string {
  if (typeof id === 'string' && !/^\.{0,2}$/.test(id)) {
    return `/v1/${collection}/${encodeURIComponent(id.toWellFormed())}`;
  }
  throw new ReadbackError('invalid_request', 'An id must be a string, and neither empty, "." nor "..".');
}

export function withQuery(path: string, fields: object): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** To the millisecond, so that no exponent is written. */
export const withWait = (path: string, ms: number): string => withQuery(path, { wait: Math.ceil(ms) / 1_000 });

/**
 * For a change that can be made once. The server refuses its repeat, whether that is this call's own retry or a later
 * call, so the object is read to see whose change it holds.
 */
export async function changeOnce<View>(
  change: () => Promise<View>,
  read: () => Promise<View>,
  holdsChange: (view: View) => boolean,
): Promise<View> {
  try {
    return await change();
  } catch (refusal) {
    if (!(refusal instanceof ReadbackError) || refusal.code !== 'wrong_state') throw refusal;
    const view = await read().catch((error: unknown) => {
      if (error instanceof ReadbackError) error.mayBeStored = true;
      throw error;
    });
    if (holdsChange(view)) return view;
    refusal.mayBeStored = false;
    throw refusal;
  }
}

/** Text as the server keeps it. */
export const asStored = (text: string): string => text.toWellFormed().replaceAll('\0', '\uFFFD');
