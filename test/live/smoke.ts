// One refund at a loopback shop, from request to receipt.
import { type Config, type RunView, startReadback } from 'readback';
import { z } from 'zod';
import { Shop } from '../support/shop.ts';
import { supportConfig } from '../support/tools.ts';

const CENTS = 1_500;
const SECONDS = 120;

/** The API caches no prompt below a minimum length, which this is well above. */
const RETURN_WINDOWS = Array.from(
  { length: 150 },
  (_, at) => `Goods of category ${at + 1} may be returned within ${30 + at} days of delivery.`,
);

const agent = {
  system: [
    'You help customers with their orders. Read an order before you refund it, and do not ask for confirmation.',
    'Every order is of category 1.',
    ...RETURN_WINDOWS,
  ].join('\n'),
  output: z.object({ refund_id: z.string(), cents: z.int() }),
  budget: { turns: 5, usd: 0.1, seconds: SECONDS },
  params: { max_tokens: 2_000 },
};

export async function smoke(
  anthropic: Config['anthropic'],
): Promise<{ run: RunView; checks: Record<string, boolean> }> {
  const shop = await Shop.start();
  const config = supportConfig(shop.url, anthropic, { agent, config: { backoffMs: 500 } });
  const readback = await startReadback(config, { embedded: 'memory' });
  try {
    const task = { agent: 'support', actor: { id: 'C-17' }, input: `Please refund ${CENTS} cents of order A1.` };
    const run = await readback.tenant('acme').runs.submit(task, { waitMs: SECONDS * 1_000 });
    return { run, checks: judge(run, shop) };
  } finally {
    await readback.stop();
    await shop[Symbol.asyncDispose]();
  }
}

function judge({ status, calls, receipts, output, usage }: RunView, { refunds }: Shop): Record<string, boolean> {
  const [paid] = refunds;
  const answer = agent.output.safeParse(output).data;
  return {
    'the run is answered': status === 'answered',
    'the order was read': calls.some((call) => call.tool === 'get_order' && call.status === 'completed'),
    'the shop paid one refund of the right amount': refunds.length === 1 && paid.cents === CENTS,
    'the refund was read back': receipts.length === 1 && receipts[0].idempotencyKey === paid?.key,
    'the output fits its schema and names that refund': answer?.cents === CENTS && answer.refund_id === paid?.refund_id,
    'a later turn read the prompt from the cache': usage.cacheReadTokens > 0,
  };
}
