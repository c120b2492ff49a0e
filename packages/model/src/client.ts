import { Anthropic, type ClientOptions } from '@anthropic-ai/sdk';
import { createTransport } from './transport.ts';

/** A client that the user built, such as one for Bedrock or Vertex. It may come from another copy of the SDK. */
export interface ReadyClient {
  messages: { create(body: never, options: never): unknown };
}

interface Connection {
  messages: Pick<Anthropic.Messages, 'create'>;
  /** Nothing on the way needs the body as an object, as Bedrock's client and middleware do. */
  takesText: boolean;
  close(): Promise<void>;
}

export function connect(anthropic: ClientOptions | ReadyClient, idleMs: number): Connection {
  if ('messages' in anthropic)
    return { messages: anthropic.messages as Connection['messages'], takesText: false, async close() {} };

  // Fetch options and middleware are written against the whole of `fetch`, which our transport is not.
  const transport =
    anthropic.fetch || anthropic.fetchOptions || anthropic.middleware?.length ? undefined : createTransport(idleMs);
  const { messages } = new Anthropic({
    ...anthropic,
    fetch: anthropic.fetch ?? transport?.fetch,
    // Even at the `error` level the SDK prints any event that it cannot parse.
    logLevel: 'off',
  });
  return { messages, takesText: transport !== undefined, close: async () => transport?.close() };
}
