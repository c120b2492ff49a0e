// `NAME.sse` is the body of a streamed reply. `NAME.json` is `{ request?, status, body }`, unstreamed.
import { readFile } from 'node:fs/promises';
import { Anthropic } from '@anthropic-ai/sdk';
import { encodeClosing, encodeOpening } from '../../packages/testing/src/encode.ts';

export interface Recording {
  status: number;
  /** As it is served. */
  body: string;
  /** What the body says, worked out with none of Readback's code. Null for an error. */
  message: Anthropic.Beta.BetaMessage | null;
  /** The latest reply in the request that was recorded with it. */
  earlier?: Recording;
}

const streamed = (message): Recording => ({
  status: 200,
  body: encodeOpening(message) + encodeClosing(message),
  message,
});

export const replyOf = (content: object[], stop_reason: string): Recording =>
  streamed({ type: 'message', role: 'assistant', content, stop_reason, usage: { input_tokens: 0, output_tokens: 0 } });

export async function readRecording(path: string): Promise<Recording> {
  const text = (await readFile(path, 'utf8')).replace(/^\uFEFF/, '');
  if (path.endsWith('.sse')) return { status: 200, body: text, message: await assemble(text) };

  const { request, status, body } = JSON.parse(text);
  if (status !== 200) return { status, body: JSON.stringify(body), message: null };
  const earlier = request?.messages.findLast(({ role }) => role === 'assistant');
  return { ...streamed(body), earlier: earlier && replyOf(earlier.content, 'tool_use') };
}

/** The SDK's own helper, which Readback does not use. The beta one knows every kind of block. */
async function assemble(stream: string): Promise<Anthropic.Beta.BetaMessage> {
  const fetch = async (): Promise<Response> => new Response(stream);
  const client = new Anthropic({ baseURL: 'http://127.0.0.1', apiKey: 'replay', authToken: null, fetch });
  const message = await client.beta.messages.stream({ model: 'replay', max_tokens: 1, messages: [] }).finalMessage();
  return JSON.parse(JSON.stringify(message));
}
