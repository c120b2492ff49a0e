// A config that registers an SDK, as a user's would. It prints its spans, and holds them until it is told to flush.
import { BatchSpanProcessor, NodeTracerProvider, type SpanExporter } from '@opentelemetry/sdk-trace-node';

const exporter: SpanExporter = {
  export(spans, done) {
    const lines = spans.map((span) => {
      const { name, parentSpanContext } = span;
      return `${JSON.stringify({ name, ...span.spanContext(), parentId: parentSpanContext?.spanId })}\n`;
    });
    process.stdout.write(lines.join(''), () => done({ code: 0 }));
  },
  async shutdown() {},
};
const processor = new BatchSpanProcessor(exporter, { scheduledDelayMillis: 600_000 });
new NodeTracerProvider({ spanProcessors: [processor] }).register();

export { default } from '../support/process.config.ts';
