// One attempt at a delivery: a signed POST, and what came of it.
import { unescape as percentDecode } from 'node:querystring';
import { type Attempt, endpointName, isLoopback, parseRetryAfterMs, type Webhook } from '@readback/core';
import { Webhook as Signer } from 'standardwebhooks';
import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { bounded, TimedOut } from '../work/bounded.ts';

const TIMEOUT_MS = 15_000;
/** An answer's body means nothing here. It is read to keep the connection, which a longer one loses. */
const MAX_ANSWER_BYTES = 64 * 1024;

export class Endpoint {
  readonly name: string;
  readonly #url: URL;
  readonly #signer: Signer;
  readonly #headers: Record<string, string> = { 'content-type': 'application/json', 'user-agent': 'readback' };
  readonly #dispatcher: Dispatcher;
  readonly #timeoutMs: number;

  constructor({ url, secret = '' }: Webhook, timeoutMs = TIMEOUT_MS) {
    this.name = endpointName(url);
    this.#url = new URL(url);
    this.#signer = new Signer(secret);
    this.#timeoutMs = timeoutMs;
    const { hostname, username, password } = this.#url;
    this.#dispatcher = isLoopback(hostname) ? new Agent() : new EnvHttpProxyAgent();
    if (username || password) {
      this.#headers.authorization = `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}`;
    }
  }

  /** Never rejects. Follows no redirect, so a body goes to the configured URL and no other. */
  async post(id: string, text: string, now: number): Promise<Attempt> {
    const { origin, pathname, search } = this.#url;
    let answered: Attempt | undefined;
    const exchange = bounded(this.#timeoutMs, async ({ signal }) => {
      const body = Buffer.from(text);
      const headers = {
        ...this.#headers,
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now / 1000)),
        'webhook-signature': this.#signer.sign(id, new Date(now), body),
      };
      const path = pathname + search;
      const response = await this.#dispatcher.request({ origin, path, method: 'POST', headers, body, signal });
      answered = judge(response, now);
      await response.body.dump({ limit: MAX_ANSWER_BYTES });
      return answered;
    });
    return exchange.result.catch((error) => answered ?? { delivered: false, outcome: codeOf(error), retryAfterMs: 0 });
  }

  /** Ends the attempts under way. */
  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }
}

function judge({ statusCode, headers }: Dispatcher.ResponseData, now: number): Attempt {
  const retryAfterMs = parseRetryAfterMs(headers['retry-after']?.toString(), now) ?? 0;
  return { delivered: statusCode < 300, outcome: `http_${statusCode}`, retryAfterMs };
}

/** Never the message, which may quote the URL. */
function codeOf(error: unknown): string {
  if (error instanceof TimedOut) return 'timeout';
  const { code } = Object(error);
  return typeof code === 'string' ? code : 'no_answer';
}
