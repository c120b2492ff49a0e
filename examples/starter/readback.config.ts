import { defineAgent, defineConfig, Rejected, readTool, writeTool } from 'readback';
import { z } from 'zod';

// Stands in for your own system, and forgets everything when the process ends. Replace it with calls to the real one.
export const shop = {
  orders: new Map([['A1', { customer: 'C-17', item: 'desk lamp', paid_cents: 8_900 }]]),
  refunds: [] as { key: string; order_id: string; cents: number }[],
};

const order_id = z.string().min(1);

export const getOrder = readTool({
  name: 'get_order',
  description: 'The item and price of an order in the signed-in account.',
  input: z.object({ order_id }),
  // Fields that are not listed here are dropped, and the model never sees them.
  output: z.object({ item: z.string(), paid_cents: z.int() }),
  resource: (input) => `order:${input.order_id}`,
  // ctx.actor comes from whoever submitted the run, and never from the model.
  authorize: (input, ctx) => shop.orders.get(input.order_id)?.customer === ctx.actor.id,
  run(input) {
    const order = shop.orders.get(input.order_id);
    if (!order) throw new Rejected('There is no such order.');
    return order;
  },
});

export const issueRefund = writeTool({
  name: 'issue_refund',
  description: 'Refund part or all of an order. Call get_order for it before this.',
  input: z.object({ order_id, cents: z.int().positive() }),
  output: z.object({ order_id, cents: z.int() }),
  resource: (input) => `order:${input.order_id}`,
  needs: [getOrder],
  authorize: (input, ctx) => shop.orders.get(input.order_id)?.customer === ctx.actor.id,
  // A person decides on a large refund, and on any second one.
  approval: (input, ctx) => input.cents > 2_000 || ctx.priorWrites.length > 0,
  execute(input, ctx) {
    const earlier = shop.refunds.filter((refund) => refund.order_id === input.order_id);
    const left = earlier.reduce((rest, refund) => rest - refund.cents, ctx.fact(getOrder).paid_cents);
    if (input.cents > left) throw new Rejected(`At most ${left} cents of this order can still be refunded.`);
    // The key is stored with the write, so that readBack can find it even if no reply arrives.
    shop.refunds.push({ key: ctx.idempotencyKey, ...input });
  },
  readBack: (_input, ctx) => shop.refunds.find((refund) => refund.key === ctx.idempotencyKey) ?? null,
  matches: (input, found) => found.order_id === input.order_id && found.cents === input.cents,
});

export default defineConfig({
  agents: [
    defineAgent({
      name: 'support',
      model: 'claude-sonnet-5-6',
      system: 'You help the signed-in customer with their orders. Answer in one or two plain sentences.',
      tools: [getOrder, issueRefund],
    }),
  ],
});
