import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { receive } from './receive.ts';
import { type FailureOptions, failure, type Reply, type ReplySpec, text, toolUse } from './replies.ts';
import type { ReceivedRequest } from './request.ts';
import { sendFailure, sendReply } from './respond.ts';
import { refusalOf } from './rules/refusal.ts';

export interface ScriptedModelOptions {
  /** The bearer key to accept. Defaults to a dummy. */
  apiKey?: string;
  /** Refuse longer prompts, at four characters of the request to a token. Unlimited by default. */
  maxPromptTokens?: number;
  /** Set to false under load: `requests` then stays empty, while `requestCount` still counts. */
  retainRequests?: boolean;
}

export type Responder = (request: ReceivedRequest) => Reply | Promise<Reply>;

/** Starts a Messages API on a loopback port. It refuses what the real one does, and otherwise follows its script. */
export async function startScriptedModel(options: ScriptedModelOptions = {}): Promise<ScriptedModel> {
  // Closing an idle connection could race with a client that is about to reuse it.
  const server = createServer({ keepAliveTimeout: 0 });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return new ScriptedModel(server, options);
}

const ranOut: Responder = () =>
  failure(400, 'invalid_request_error', {
    message: 'The script ran out: queue another reply, such as with says(), or use otherwise().',
  });

export class ScriptedModel implements AsyncDisposable {
  readonly url: string;
  /** SDK options that leave no address or credential to be read from the environment. */
  readonly clientOptions: { baseURL: string; apiKey: string; authToken: null; webhookKey: null };
  /** Accepted and refused alike, in order of arrival. */
  readonly requests: ReceivedRequest[] = [];
  /** Why each invalid request was refused. Scripted failures are not among them. */
  readonly refusals: string[] = [];
  requestCount = 0;

  readonly #server: Server;
  readonly #options: ScriptedModelOptions;
  readonly #arrivals = new EventEmitter().setMaxListeners(0);
  readonly #pausedTexts = new Set<unknown>();
  #queue: Reply[] = [];
  #otherwise = ranOut;

  constructor(server: Server, options: ScriptedModelOptions) {
    this.#server = server;
    this.#options = options;
    this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const apiKey = options.apiKey ?? 'scripted-key';
    this.clientOptions = { baseURL: this.url, apiKey, authToken: null, webhookKey: null };
    server.on('request', (incoming, response) => {
      this.#answer(incoming, response).catch((error: unknown) => {
        // A status that clients do not retry, so that a broken script fails its test at once.
        sendFailure(response, failure(400, 'invalid_request_error', { message: `The script threw: ${error}` }));
      });
    });
  }

  calls(name: string, input?: unknown): this {
    return this.callsAll([name, input]);
  }

  callsAll(...calls: [name: string, input?: unknown][]): this {
    return this.replies({ content: calls.map(([name, input]) => toolUse(name, input)) });
  }

  says(words: string): this {
    return this.replies({ content: [text(words)] });
  }

  fails(status: number, type: string, options?: FailureOptions): this {
    return this.replies(failure(status, type, options));
  }

  /** Sends `message_start`, then nothing, and keeps the socket open. */
  hangs(): this {
    return this.replies({ content: [], breakWith: 'hang' });
  }

  /** Queues a reply to be used once. A refused request uses none. */
  replies(reply: Reply): this {
    this.#queue.push(reply);
    return this;
  }

  /** Answers whenever the queue is empty. */
  otherwise(responder: Responder): this {
    this.#otherwise = responder;
    return this;
  }

  /** Resolves once `count` requests have arrived since the start or the last reset. */
  async received(count: number): Promise<void> {
    while (this.requestCount < count) await once(this.#arrivals, 'request');
  }

  /** Forgets the script, `otherwise` included, and all that was received. */
  reset(): void {
    this.#queue = [];
    this.#otherwise = ranOut;
    this.#pausedTexts.clear();
    this.requests.length = 0;
    this.refusals.length = 0;
    this.requestCount = 0;
  }

  /** Also drops the connections of replies that hang or are held back. */
  close(): Promise<void> {
    return new Promise((resolve) => this.#server.close(() => resolve()).closeAllConnections());
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (incoming.method !== 'POST' || incoming.url?.split('?')[0] !== '/v1/messages') {
      return sendFailure(response, failure(404, 'not_found_error', { message: 'Not found' }));
    }
    const request = await receive(incoming);
    const { retainRequests = true, maxPromptTokens = Number.POSITIVE_INFINITY } = this.#options;
    const { apiKey } = this.clientOptions;
    const refusal = refusalOf(request, { apiKey, maxPromptTokens, pausedTexts: this.#pausedTexts });
    if (refusal?.message) this.refusals.push(refusal.message);
    if (retainRequests) this.requests.push(request);
    this.requestCount++;
    this.#arrivals.emit('request');

    const reply = refusal ?? this.#queue.shift() ?? (await this.#otherwise(request));
    if ('status' in reply) return sendFailure(response, reply);
    this.#rememberPause(reply);
    await sendReply(response, reply, request);
  }

  #rememberPause({ stopReason, content }: ReplySpec): void {
    if (stopReason === 'pause_turn') this.#pausedTexts.add(content.at(-1)?.text);
  }
}
