import { SdkError, SdkErrorCode, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { McpServer } from './options.ts';

const children = new Set<StdioClientTransport>();

// A command ends with `process.exit()`, and not every server leaves when its input closes.
process.on('exit', () => {
  for (const { pid } of children) {
    try {
      if (pid) process.kill(pid);
    } catch {
      // It has left already.
    }
  }
});

class HttpTransport extends StreamableHTTPClientTransport {
  /** Left alone, the client waits out its timeout for a call whose stream has ended without an answer. */
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport['send']>): Promise<void> {
    if (!('method' in message) || message.method !== 'tools/call') return super.send(message, options);
    return new Promise((_resolve, reject) => {
      // An answer that did arrive settles the call before this does.
      const onRequestStreamEnd = (): void =>
        void setImmediate(() => reject(new SdkError(SdkErrorCode.ConnectionClosed, 'The stream ended')));
      super.send(message, { ...options, onRequestStreamEnd }).catch(reject);
    });
  }
}

export function createTransport(server: McpServer): Transport {
  if ('url' in server) return new HttpTransport(new URL(server.url), { requestInit: { headers: server.headers } });
  // What a server prints may quote a payload.
  const child = new StdioClientTransport({ ...server, args: server.args?.slice(), stderr: 'ignore' });
  children.add(child);
  child.onclose = () => children.delete(child);
  return child;
}

/** Arguments, paths and queries may hold secrets. */
export const labelOf = (server: McpServer): string =>
  'url' in server ? `at ${new URL(server.url).origin}` : JSON.stringify(server.command);

const SHORTEST_SECRET = 8;

/** A server may quote the credentials that it refuses. */
export function redactorFor(server: McpServer): (text: string) => string {
  if (!('url' in server)) return (text) => text;
  const { pathname, search, searchParams } = new URL(server.url);
  const headers = Object.values(server.headers ?? {}).flatMap((value) => value.split(/[\s;]+/));
  const secrets = [...headers, ...pathname.split('/'), ...search.split(/[?&=]/), ...searchParams.values()]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
  return (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text);
}
