// Plays both the Messages API and the business service, and counts what each run did.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type Anthropic from '@anthropic-ai/sdk';
import { finalText, script, type Task, type Work } from './workloads.ts';

export interface Settings {
  modelLatencyMs?: number;
  /** A write commits at once; its reply waits this long. Repeats are answered without delay. */
  writeDelayMs?: number;
}
export interface RunStats extends Work {
  /** Writes committed, one per distinct idempotency key. */
  applied: number;
  /** Milliseconds from answering one model request to receiving the next. */
  gaps: number[];
  answeredAt?: number;
}
export interface Stats extends Work {
  /** Runs whose write arrived more than once. */
  repeatedWrites: number;
  /** Runs whose write was committed under more than one key. */
  doubleApplied: number;
  rejected: number;
  runs: Record<string, RunStats>;
}
type Block = Anthropic.TextBlockParam | Anthropic.ToolUseBlockParam;

const NOTES = 'Order shipped on time; the customer asked about a partial refund. '.repeat(14);
const runs = new Map<string, RunStats>();
const adjustments = new Map<string, { key: string; recordId: string; amount: number }>();
let settings: Settings = {};
let rejected = 0;
let serial = 0;

/** Takes a run id, or a record id of the form `<run id>.<turn>.<index>`. */
function statsOf(id: string): RunStats {
  const runId = id.split('.', 1)[0];
  let run = runs.get(runId);
  if (!run) {
    run = { modelCalls: 0, reads: 0, writes: 0, readBacks: 0, applied: 0, gaps: [] };
    runs.set(runId, run);
  }
  return run;
}

function send(res: ServerResponse, status: number, body: unknown): void {
  const text = JSON.stringify(body);
  res.writeHead(status, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(text) }).end(text);
}

const blocks = (message?: Anthropic.MessageParam) => (Array.isArray(message?.content) ? message.content : []);

/** Every tool_use needs a tool_result in the next message, and that result must name its record. */
function checkHistory(messages: Anthropic.MessageParam[]): void {
  messages.forEach((message, at) => {
    for (const use of blocks(message)) {
      if (use.type !== 'tool_use') continue;
      const result = blocks(messages[at + 1]).find((b) => b.type === 'tool_result' && b.tool_use_id === use.id);
      if (result?.type !== 'tool_result') throw new Error(`tool_use ${use.id} has no tool_result`);
      const text = typeof result.content === 'string' ? result.content : JSON.stringify(result.content ?? '');
      const { recordId } = use.input as { recordId: string };
      if (result.is_error || !text.includes(recordId)) throw new Error(`wrong tool_result for ${use.id}`);
    }
  });
}

function stream(res: ServerResponse, message: { content: Block[]; stop_reason: string }): void {
  const event = (type: string, data = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
  let out = event('message_start', { message: { ...message, content: [], stop_reason: null } });
  message.content.forEach((block, index) => {
    const [empty, delta] =
      block.type === 'text'
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
    out += event('content_block_start', { index, content_block: { ...block, ...empty } });
    out += event('content_block_delta', { index, delta }) + event('content_block_stop', { index });
  });
  const delta = { stop_reason: message.stop_reason, stop_sequence: null };
  out += event('message_delta', { delta, usage: { output_tokens: 50 } }) + event('message_stop');
  res.writeHead(200, { 'content-type': 'text/event-stream' }).end(out);
}

async function model(req: IncomingMessage, res: ServerResponse): Promise<void> {
  const arrivedAt = performance.now();
  const body = (await json(req)) as Anthropic.MessageCreateParams;
  checkHistory(body.messages);
  const prompt = body.messages[0].content;
  const task: Task = JSON.parse(typeof prompt === 'string' ? prompt : (prompt[0] as Anthropic.TextBlockParam).text);
  const run = statsOf(task.id);
  run.modelCalls++;
  if (run.answeredAt) run.gaps.push(arrivedAt - run.answeredAt);

  const turn = body.messages.filter((m) => m.role === 'assistant').length;
  // As with the real API, asking for the same turn twice gives new tool_use ids.
  const uses = script(task, turn).map((name, i): Block => {
    const input = { recordId: `${task.id}.${turn}.${i}`, ...(name === 'post_adjustment' && { amount: 1250 }) };
    return { type: 'tool_use', id: `toolu_${++serial}`, name, input };
  });
  const message = {
    id: `msg_${++serial}`,
    type: 'message',
    role: 'assistant',
    model: body.model,
    content: uses.length ? uses : [{ type: 'text' as const, text: finalText(task) }],
    stop_reason: uses.length ? 'tool_use' : 'end_turn',
    stop_sequence: null,
    usage: { input_tokens: 100, output_tokens: 50 },
  };
  if (settings.modelLatencyMs) await sleep(settings.modelLatencyMs);
  run.answeredAt = performance.now();
  if (body.stream) stream(res, message);
  else send(res, 200, message);
}

async function write(req: IncomingMessage, res: ServerResponse): Promise<void> {
  const key = req.headers['idempotency-key'];
  if (typeof key !== 'string') throw new Error('Idempotency-Key is required');
  const { recordId, amount } = (await json(req)) as { recordId: string; amount: number };
  const run = statsOf(recordId);
  run.writes++;
  if (!adjustments.has(key)) {
    adjustments.set(key, { key, recordId, amount });
    run.applied++;
    if (settings.writeDelayMs) await sleep(settings.writeDelayMs);
  }
  send(res, 200, adjustments.get(key));
}

function stats(): Stats {
  const all = [...runs.values()];
  const sum = (field: keyof Work) => all.reduce((total, run) => total + run[field], 0);
  return {
    modelCalls: sum('modelCalls'),
    reads: sum('reads'),
    writes: sum('writes'),
    readBacks: sum('readBacks'),
    repeatedWrites: all.filter((run) => run.writes > 1).length,
    doubleApplied: all.filter((run) => run.applied > 1).length,
    rejected,
    runs: Object.fromEntries(runs),
  };
}

async function route(req: IncomingMessage, res: ServerResponse): Promise<void> {
  const [, resource, rest = ''] = req.url!.split('?', 1)[0].split('/');
  const id = decodeURIComponent(rest);
  switch (`${req.method} ${resource}`) {
    case 'POST v1':
      if (id === 'messages') return model(req, res);
      break;
    case 'GET records':
      statsOf(id).reads++;
      return send(res, 200, { id, status: 'shipped', balance: 4200, notes: NOTES });
    case 'POST adjustments':
      return write(req, res);
    case 'GET adjustments': {
      const adjustment = adjustments.get(id);
      if (!adjustment) break;
      statsOf(adjustment.recordId).readBacks++;
      return send(res, 200, adjustment);
    }
    case 'GET stats':
      return send(res, 200, stats());
    case 'POST reset':
      settings = (await json(req).catch(() => ({}))) as Settings;
      runs.clear();
      adjustments.clear();
      rejected = 0;
      return send(res, 200, settings);
  }
  send(res, 404, { type: 'error', error: { type: 'not_found_error', message: 'not found' } });
}

createServer({ keepAliveTimeout: 120_000 }, (req, res) => {
  route(req, res).catch((error: Error) => {
    rejected++;
    send(res, 400, { type: 'error', error: { type: 'invalid_request_error', message: error.message } });
  });
}).listen({ host: '127.0.0.1', port: Number(process.env.WORLD_PORT ?? 56000), backlog: 4096 }, () =>
  process.send?.('ready'),
);
process.on('disconnect', () => process.exit());
