import { type CallToolRequest, type Client, SdkErrorCode, type Tool } from '@modelcontextprotocol/client';
import { Unavailable } from '@readback/core';
import { classify, endsSession, McpConnectionError, type McpError, McpToolError, neverLeft } from './errors.ts';
import type { McpServer } from './options.ts';
import { Reply, textIn } from './reply.ts';
import { Session } from './session.ts';
import { redactorFor } from './transport.ts';

export interface Bounds {
  signal?: AbortSignal;
  timeoutMs?: number;
}

const DEFAULT_TIMEOUT_MS = 30_000;

const unsent = (cause: McpError): Error => new Unavailable('The MCP server could not be reached.', { cause });

/** Connects again when it must, and never sends a call again. */
export class Connection {
  readonly #server: McpServer;
  readonly #connectTimeoutMs: number;
  readonly #redact: (text: string) => string;
  readonly #sessions = new Set<Session>();
  #isClosed = false;

  constructor(server: McpServer, connectTimeoutMs = DEFAULT_TIMEOUT_MS) {
    this.#server = server;
    this.#connectTimeoutMs = connectTimeoutMs;
    this.#redact = redactorFor(server);
  }

  async listTools(): Promise<Tool[]> {
    const timeout = this.#connectTimeoutMs;
    return (await this.#ask(await this.#open(), (client) => client.listTools(undefined, { timeout }))).tools;
  }

  /** Throws `Unavailable` if the call never left, and otherwise an `McpError`. */
  async call(params: CallToolRequest['params'], bounds: Bounds, kind: 'read' | 'write'): Promise<Reply> {
    const { signal, timeoutMs: timeout = DEFAULT_TIMEOUT_MS } = bounds;
    // Giving up before the tool's own timeout keeps it known that nothing was sent.
    const session = await this.#reach(kind, timeout / 2).catch((error) => Promise.reject(unsent(error)));
    // Given a definition, the client does not resend. This one has no output schema to fail after the tool has run.
    const toolDefinition = { name: params.name, inputSchema: { type: 'object' } } as const;
    const result = await this.#ask(session, (client) =>
      client.callTool(params, { signal, timeout, toolDefinition }),
    ).catch((error) => Promise.reject(neverLeft(error) ? unsent(error) : error));
    if (!result.isError) return new Reply(result);
    throw new McpToolError('IS_ERROR', this.#redact(textIn(result)).trim() || 'The tool failed, and gave no reason.');
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#sessions].map((session) => session.close()));
  }

  #reach(kind: 'read' | 'write', withinMs: number): Promise<Session> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void =>
        reject(new McpConnectionError(SdkErrorCode.RequestTimeout, 'Connecting took too long.'));
      const timer = setTimeout(giveUp, withinMs);
      const opening = kind === 'write' && 'url' in this.#server ? this.#openAndPing(withinMs) : this.#open();
      opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  /** A server that restarted has forgotten the session. A write that found this out would be left in doubt. */
  async #openAndPing(timeout: number): Promise<Session> {
    const session = await this.#open();
    // A failure that matters ends the session, and another is opened.
    await this.#ask(session, (client) => client.ping({ timeout })).catch(() => {});
    return this.#open();
  }

  async #open(): Promise<Session> {
    if (this.#isClosed) throw new McpConnectionError('CLOSED', 'close() has been called.');
    try {
      const session: Session =
        [...this.#sessions].find(({ isOver }) => !isOver) ??
        new Session(this.#server, this.#connectTimeoutMs, () => this.#sessions.delete(session));
      this.#sessions.add(session);
      await session.ready;
      return session;
    } catch (thrown) {
      throw classify(thrown, this.#redact);
    }
  }

  async #ask<Value>(session: Session, request: (client: Client) => Promise<Value>): Promise<Value> {
    try {
      return await session.use(request);
    } catch (thrown) {
      const error = classify(thrown, this.#redact);
      if (endsSession(error)) session.retire();
      throw error;
    }
  }
}
