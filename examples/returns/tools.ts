import { readTool, type Tool, type ToolContext, writeTool } from 'readback';
import { z } from 'zod';
import { nullIfMissing, request } from '../shared/request.ts';

/** Larger refunds wait for a person. */
const UNATTENDED_CENTS = 2_000;

const orderId = z.string().regex(/^[\w-]{1,40}$/, 'must be an order id such as ORD-42');
const order = z.object({ item: z.string(), status: z.string(), age_days: z.int(), paid_cents: z.int() });
const eligibility = z.object({ decision: z.enum(['eligible', 'needs_review', 'not_eligible']), why: z.string() });
const refund = z.object({ refund_id: z.string(), order_id: z.string(), cents: z.int() });

type AboutOrder = { order_id: string };

const resource = ({ order_id }: AboutOrder): string => `order:${order_id}`;

export function returnsTools(shopUrl: string): Tool[] {
  const at = (path: string): string => new URL(path, shopUrl).href;
  const orderUrl = ({ order_id }: AboutOrder): string => at(`/orders/${encodeURIComponent(order_id)}`);

  // The customer is the one whom the request was authenticated for, whatever the conversation says.
  async function ownsOrder(input: AboutOrder, ctx: ToolContext): Promise<boolean> {
    const found = await request(orderUrl(input), z.object({ customer_id: z.string() }), ctx).catch(nullIfMissing);
    return found?.customer_id === ctx.actor.id;
  }

  const getOrder = readTool({
    name: 'get_order',
    description: 'The item, status, age and price of an order in the signed-in account.',
    owner: 'orders',
    input: z.object({ order_id: orderId }),
    output: order,
    resource,
    authorize: ownsOrder,
    timeoutMs: 5_000,
    run: (input, ctx) => request(orderUrl(input), order, ctx),
  });

  const checkEligibility = readTool({
    name: 'check_return_eligibility',
    description: 'Whether an order can be returned for a given reason. Call get_order for it before this.',
    owner: 'returns',
    input: z.object({ order_id: orderId, reason: z.enum(['damaged', 'unwanted']) }),
    output: eligibility,
    resource,
    needs: [getOrder],
    authorize: ownsOrder,
    timeoutMs: 5_000,
    run: (input, ctx) => request(`${orderUrl(input)}/eligibility?reason=${input.reason}`, eligibility, ctx),
    pendingReview: ({ decision }) => decision === 'needs_review',
  });

  const issueRefund = writeTool({
    name: 'issue_refund',
    description: 'Refund part or all of an order. Call check_return_eligibility for it before this.',
    owner: 'payments',
    input: z.object({ order_id: orderId, cents: z.int().positive() }),
    output: refund,
    resource,
    needs: [checkEligibility],
    authorize: ownsOrder,
    prepare: ({ order_id, cents }) => ({ summary: `Refund $${(cents / 100).toFixed(2)} of order ${order_id}` }),
    // Earlier refunds count, so that a large one cannot be split into small ones.
    approval: ({ cents }, ctx) =>
      cents > UNATTENDED_CENTS || ctx.priorWrites.length > 0 || ctx.fact(checkEligibility).decision !== 'eligible',
    timeoutMs: 5_000,
    execute: (input, ctx) =>
      request(`${orderUrl(input)}/refunds`, refund, ctx, { key: ctx.idempotencyKey, body: { cents: input.cents } }),
    readBack: (_input, ctx) =>
      request(at(`/refunds?key=${encodeURIComponent(ctx.idempotencyKey)}`), refund.nullable(), ctx),
    matches: (input, found) => found.order_id === input.order_id && found.cents === input.cents,
    // Safe because the shop answers a repeated key with the refund that it already made.
    dedupesForMs: 86_400_000,
  });

  return [getOrder, checkEligibility, issueRefund];
}
