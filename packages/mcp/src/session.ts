import { setTimeout as delay } from 'node:timers/promises';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { McpServer } from './options.ts';
import { createTransport } from './transport.ts';

declare const READBACK_VERSION: string | undefined;

const VERSION = typeof READBACK_VERSION === 'string' ? READBACK_VERSION : 'unbundled';
const FAREWELL_MS = 1_000;

/** One handshake with a server, and the requests made under it. */
export class Session {
  readonly ready: Promise<void>;
  isOver = false;
  readonly #client = new Client({ name: 'readback', version: VERSION });
  #requests = 0;
  #closing?: Promise<void>;

  constructor(server: McpServer, timeout: number, onClosed: () => void) {
    this.#client.onclose = () => {
      this.isOver = true;
      onClosed();
    };
    this.ready = this.#client.connect(createTransport(server), { timeout });
    this.ready.catch(() => this.retire());
  }

  async use<Value>(request: (client: Client) => Promise<Value>): Promise<Value> {
    this.#requests++;
    try {
      return await request(this.#client);
    } finally {
      this.#requests--;
      if (this.isOver) this.retire();
    }
  }

  /** Closes once its requests have ended: one lost answer must not put the other writes in doubt. */
  retire(): void {
    this.isOver = true;
    if (this.#requests === 0) void this.close();
  }

  close(): Promise<void> {
    this.isOver = true;
    this.#closing ??= this.#sayFarewell().then(() => this.#client.close());
    return this.#closing;
  }

  async #sayFarewell(): Promise<void> {
    const { transport } = this.#client;
    if (!(transport instanceof StreamableHTTPClientTransport)) return;
    await Promise.race([transport.terminateSession().catch(() => {}), delay(FAREWELL_MS, null, { ref: false })]);
  }
}
