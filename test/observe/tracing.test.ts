import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { context, propagation, SpanStatusCode, trace } from '@opentelemetry/api';
import {
  InMemorySpanExporter,
  NodeTracerProvider,
  type ReadableSpan,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-node';
import pg from 'pg';
import { enqueueRun } from 'readback';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createLogger } from '../../packages/cli/src/runtime/logger.ts';
import { keyed, serversOf } from '../intake/support.ts';
import { type App, read, refund, startApp, task } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';

const exporter = new InMemorySpanExporter();
const TRACE_ID = '0af7651916cd43dd8448eb211c80319c';
const CALLER_ID = 'b7ad6b7169203331';

beforeEach(() => new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register());
afterEach(() => {
  for (const api of [trace, context, propagation]) api.disable();
  exporter.reset();
});

/** A step's span ends after its caller is answered, so this stops the app. */
async function spansOf(app: App): Promise<ReadableSpan[]> {
  await app.readback.stop();
  return exporter.getFinishedSpans();
}

const traceIds = (spans: ReadableSpan[]): string[] => [...new Set(spans.map((span) => span.spanContext().traceId))];

/** The way down to each span that has no child, in the order in which they ended. */
function branches(spans: ReadableSpan[]): string[] {
  const parentOf = (child: ReadableSpan) =>
    spans.find((span) => span.spanContext().spanId === child.parentSpanContext?.spanId);
  const path = (span?: ReadableSpan): string[] => (span ? [...path(parentOf(span)), span.name] : []);
  return spans.filter((span) => !spans.some((other) => parentOf(other) === span)).map((span) => path(span).join(' > '));
}

const TURN = 'invoke_agent support > process turn > anthropic.messages.create';

async function post(app: App, traceparent: string): Promise<void> {
  const { secret } = await app.readback.keys.create({ tenant: 'acme', role: 'submitter', name: 'shop' });
  const headers = { Authorization: `Bearer ${secret}`, traceparent };
  const body = JSON.stringify(task());
  const response = await fetch(`${app.readback.url}/v1/runs?wait=20`, { method: 'POST', headers, body });
  expect(await response.json()).toMatchObject({ status: 'answered' });
}

describeOneMode('tracing', (mode) => {
  test("a request continues the caller's span, and holds the SDK's spans and the tool's own", async () => {
    const tracer = trace.getTracer('shop');
    function run() {
      tracer.startSpan('select order').end();
      return { order_id: 'A1', status: 'delivered', age_days: 3 };
    }
    await using app = await startApp(mode, { getOrder: { run } });
    app.model.callsAll(read('A1'), refund('A1')).says('Refunded.');
    app.shop.applyNextRefundThenHangUp();

    const { id, calls } = await tracer.startActiveSpan('ticket', (span) => app.runToEnd().finally(() => span.end()));
    const spans = await spansOf(app);

    expect(branches(spans).map((branch) => branch.replace(/^ticket > /, '… > '))).toEqual([
      `… > ${TURN}`,
      '… > invoke_agent support > process tool.get_order > execute_tool get_order > select order',
      '… > invoke_agent support > process tool.issue_refund > execute_tool issue_refund',
      '… > invoke_agent support > process reconcile > read_back issue_refund',
      `… > ${TURN}`,
    ]);
    const doing = (operation: string) =>
      spans.map(({ attributes }) => attributes).filter((own) => own['gen_ai.operation.name'] === operation);
    const ofRun = { 'gen_ai.conversation.id': id };
    expect(doing('invoke_agent')).toMatchObject([{ ...ofRun, 'gen_ai.agent.name': 'support' }]);
    expect(doing('chat')).toMatchObject([ofRun, ofRun]);
    expect(doing('execute_tool')).toMatchObject(
      calls.map(({ tool, toolUseId }) => ({ ...ofRun, 'gen_ai.tool.name': tool, 'gen_ai.tool.call.id': toolUseId })),
    );
  });

  test('a failure is marked and logged with its ids, and neither holds a payload', async () => {
    const lines: string[] = [];
    const logger = createLogger({ write: (line) => lines.push(line) });
    const getOrder = { authorize: () => true, run: () => Promise.reject(new Error('No order SECRET-1.')) };
    await using app = await startApp(mode, { getOrder, config: { toolAttempts: 1 }, start: { logger } });
    app.model.calls(...read('SECRET-1')).fails(400, 'invalid_request_error', { message: 'SECRET-2' });

    const run = await app.runToEnd('SECRET-3');
    const spans = await spansOf(app);

    expect(spans.find(({ name }) => name === 'execute_tool get_order')).toMatchObject({
      status: { code: SpanStatusCode.ERROR },
      attributes: { 'error.type': 'tool_error' },
    });
    const ids = { runId: run.id, traceId: traceIds(spans)[0] };
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ ...ids, callId: run.calls[0].id }, ids]);
    const told = spans.map(({ name, attributes, events, status }) => ({ name, attributes, events, status }));
    expect(JSON.stringify([told, lines])).not.toContain('SECRET');
  });

  test('a follow-up has a trace of its own', async () => {
    await using app = await startApp(mode);
    app.model.says('Hello.').says('Goodbye.');

    await app.followUp(await app.runToEnd(), 'Bye.');
    const spans = await spansOf(app);

    expect(branches(spans)).toEqual([TURN, TURN]);
    expect(traceIds(spans)).toHaveLength(2);
  });

  test("a caller's decision not to sample holds for every step, and a malformed header is ignored", async () => {
    await using app = await startApp(mode, { start: { port: 0 } });
    app.model.says('Hello.').says('Hello.');

    await post(app, `00-${TRACE_ID}-${CALLER_ID}-00`);
    await post(app, '00-not-a-trace');
    const spans = await spansOf(app);

    expect(branches(spans)).toEqual([TURN]);
    expect(traceIds(spans)).not.toContain(TRACE_ID);
  });
});

describeModes(
  'tracing on servers',
  (mode) => {
    test('a run that came in with no trace gets one', async () => {
      await using app = await startApp(mode);
      app.model.calls(...read('A1')).says('Delivered.');
      const pool = new pg.Pool({ connectionString: serversOf(app).databaseUrl });

      await app.wait(await enqueueRun(pool, keyed('ticket-1')).finally(() => pool.end()));

      const spans = await spansOf(app);
      expect(traceIds(spans)).toHaveLength(1);
      expect(branches(spans)).toEqual([TURN, expect.stringMatching(/^invoke_agent .* execute_tool get_order$/), TURN]);
    });

    test('a `traceparent` header reaches another process, which flushes its spans when it is stopped', async () => {
      await using app = await startApp(mode, { start: { roles: ['api'], port: 0 } });
      app.model.says('Hello.');
      const { databaseUrl, redisUrl } = serversOf(app);
      const setup = JSON.stringify({ shopUrl: app.shop.url, anthropic: app.model.clientOptions });
      const worker = spawn(
        process.execPath,
        ['../../dist/cli.js', 'start', '--roles=turn', '--config=traced.config.ts'],
        {
          cwd: import.meta.dirname,
          env: { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl, READBACK_TEST_SETUP: setup },
        },
      );
      const printed = text(worker.stdout);

      await post(app, `00-${TRACE_ID}-${CALLER_ID}-01`).finally(() => worker.kill('SIGTERM'));

      const [request] = await spansOf(app);
      const lines = (await printed).trim().split('\n');
      expect(request).toMatchObject({ name: 'invoke_agent support', parentSpanContext: { spanId: CALLER_ID } });
      expect(lines.map((line) => JSON.parse(line))).toMatchObject([
        { name: 'anthropic.messages.create', traceId: TRACE_ID },
        { name: 'process turn', traceId: TRACE_ID, parentId: request.spanContext().spanId },
      ]);
    });
  },
  ['fleet'],
);
