// The model client and the tool functions that every contender shares.
import Anthropic from '@anthropic-ai/sdk';
import { env } from './contender.ts';
import { http } from './http.ts';
import type { Message, Reply, ToolResult, ToolUse } from './loop.ts';

const world = env('WORLD_URL');
const streaming = process.env.BENCH_STREAM === '1';

export const client = new Anthropic({
  baseURL: world,
  apiKey: 'dummy',
  authToken: null,
  webhookKey: null,
  maxRetries: 0,
  logLevel: 'off',
  openTelemetry: false,
});

export const tools: Anthropic.Tool[] = [
  {
    name: 'get_record',
    description: 'Read one customer record.',
    input_schema: { type: 'object', properties: { recordId: { type: 'string' } }, required: ['recordId'] },
  },
  {
    name: 'post_adjustment',
    description: 'Adjust the balance of a record by an amount in cents.',
    input_schema: {
      type: 'object',
      properties: { recordId: { type: 'string' }, amount: { type: 'integer' } },
      required: ['recordId', 'amount'],
    },
  },
];

export async function callModel(messages: Message[]): Promise<Reply> {
  const params = { model: 'bench-model', max_tokens: 1024, tools, messages };
  const message = await (streaming ? client.messages.stream(params).finalMessage() : client.messages.create(params));
  return message.content;
}

export type ToolInput = { recordId: string; amount?: number };

export const getRecord = ({ recordId }: ToolInput) => http(`${world}/records/${recordId}`);
export const sendAdjustment = (input: ToolInput, key: string) =>
  http(`${world}/adjustments`, input, { 'idempotency-key': key });
export const readAdjustment = (key: string) => http(`${world}/adjustments/${encodeURIComponent(key)}`);

export async function postAdjustment(input: ToolInput, key: string): Promise<string> {
  await sendAdjustment(input, key);
  return readAdjustment(key);
}

export async function runTool(use: ToolUse): Promise<ToolResult> {
  const input = use.input as ToolInput;
  const content = await (use.name === 'get_record' ? getRecord(input) : postAdjustment(input, use.id));
  return { type: 'tool_result', tool_use_id: use.id, content };
}
