import { isLoopback } from '@readback/core';
import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';

/**
 * The part of `fetch` that the SDK uses, for much less CPU than the global one. It keeps connections alive,
 * honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, and follows no redirect, so a key goes to one host.
 */
export function createTransport(idleMs: number): { fetch: typeof fetch; close(): Promise<void> } {
  // The SDK times a reply itself. These coarser timers are for its token requests, which it does not time.
  const limits = { headersTimeout: idleMs + 1000, bodyTimeout: idleMs + 1000 };
  // A connection for each reply: over HTTP/2, one that stalls or breaks would take every other reply with it.
  const remote = new EnvHttpProxyAgent({ ...limits, allowH2: false });
  const local = new Agent({ ...limits, allowH2: false });
  return {
    fetch(input, init = {}) {
      const url = new URL(String(input));
      return send(isLoopback(url.hostname) ? local : remote, url, init);
    },
    async close() {
      await Promise.all([remote.destroy(), local.destroy()]);
    },
  };
}

function send(
  dispatcher: Dispatcher,
  url: URL,
  { method = 'GET', headers, body, signal }: RequestInit,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const chunks = new ChunkQueue();
    let exchange: Dispatcher.DispatchController | undefined;
    const abort = (): void => {
      // There is no exchange yet while the socket is connecting.
      reject(signal?.reason);
      exchange?.abort(signal?.reason);
    };
    const settle = (error?: Error): void => {
      signal?.removeEventListener('abort', abort);
      chunks.end(error);
    };
    signal?.addEventListener('abort', abort);

    dispatcher.dispatch(
      {
        origin: url.origin,
        path: url.pathname + url.search,
        method,
        headers: headers instanceof Headers ? headers : new Headers(headers),
        body: body as string | undefined,
      },
      {
        onRequestStart(controller) {
          exchange = controller;
          if (signal?.aborted) abort();
        },
        onResponseStart(_, status, received) {
          if (status >= 200) resolve(toResponse(status, new Headers(received as Record<string, string>), chunks));
        },
        onResponseData: (_, chunk) => chunks.push(chunk),
        onResponseEnd: () => settle(),
        onResponseError(_, error) {
          reject(error);
          settle(error);
        },
      },
    );
  });
}

function toResponse(status: number, headers: Headers, body: AsyncIterable<Uint8Array>): Response {
  if (status !== 200 || !headers.get('content-type')?.startsWith('text/event-stream')) {
    return new Response(body, { status, headers });
  }
  // The SDK reads an event stream through any async iterable, which spares a web stream for each reply.
  return { ok: true, status, url: '', headers, body } as unknown as Response;
}

/** Hands over all that arrived before an error, which a destroyed `Readable` would drop. */
class ChunkQueue implements AsyncIterable<Uint8Array> {
  #chunks: Buffer[] = [];
  #ended = false;
  #error: Error | undefined;
  #wake: (() => void) | undefined;

  push(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#wake?.();
  }

  end(error: Error | undefined): void {
    this.#ended = true;
    this.#error = error;
    this.#wake?.();
  }

  async *[Symbol.asyncIterator](): AsyncIterator<Uint8Array> {
    while (this.#chunks.length > 0 || !this.#ended) {
      if (this.#chunks.length > 0) yield Buffer.concat(this.#chunks.splice(0));
      else
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
    }
    if (this.#error) throw this.#error;
  }
}
