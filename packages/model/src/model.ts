import type { ClientOptions } from '@anthropic-ai/sdk';
import type { ModelOutcome } from '@readback/core';
import { connect, type ReadyClient } from './client.ts';
import { BROKEN_STREAM, classifyError, type Failure, requestIdOf } from './failure.ts';
import { ReplyReader } from './reply-reader.ts';
import { bodyText, buildRequest, type ModelRequest } from './request.ts';

/** The SDK's span for the request, which is the trace's `chat` span, is given `runId` as its conversation. */
type RunRequest = ModelRequest & { runId?: string };

export interface Model {
  /** Makes one try and never throws. Retrying is the caller's business, since hidden retries outlast a lease. */
  ask(request: RunRequest): Promise<ModelOutcome>;
  /** Drops the connections that this model opened, those in use too. */
  close(): Promise<void>;
}

/** `idleMs` bounds the wait for the response's headers and each gap in its body, not the whole reply. */
export function createModel(anthropic: ClientOptions | ReadyClient | undefined, { idleMs }: { idleMs: number }): Model {
  const { messages, takesText, close } = connect(anthropic ?? {}, idleMs);

  async function openStream(
    request: RunRequest,
  ): Promise<{ data: AsyncIterable<unknown>; request_id?: string | null }> {
    const { body, headers } = buildRequest(request);
    const { signal } = request;
    const pending = messages.create(body, {
      headers,
      ...(takesText && { body: bodyText(body) }),
      signal,
      maxRetries: 0,
      timeout: idleMs,
      streamIdleTimeout: idleMs,
      openTelemetry: { conversationId: request.runId },
    });
    // A wrapper around the SDK's client may give a plain promise.
    return typeof pending.withResponse === 'function' ? pending.withResponse() : { data: await pending };
  }

  async function ask(request: RunRequest): Promise<ModelOutcome> {
    const reader = new ReplyReader(request.onText);
    let requestId: string | null = null;
    let streaming = false;
    let failure: Failure = BROKEN_STREAM;
    try {
      const stream = await openStream(request);
      requestId = stream.request_id ?? null;
      streaming = true;
      // Reading on past `message_stop` keeps the connection fit for another request.
      for await (const event of stream.data) reader.take(event);
    } catch (error) {
      requestId ??= requestIdOf(error);
      failure = classifyError(error, streaming);
    }

    const { reply, usage } = reader;
    if (request.signal.aborted) return { ...BROKEN_STREAM, usage, requestId };
    return reply ? { kind: 'reply', reply, usage, requestId } : { ...failure, usage, requestId };
  }

  return { ask, close };
}
