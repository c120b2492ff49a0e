// The destination: a shop that keeps orders and refunds, and applies each idempotency key one time.
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import {
  bodyOf,
  keyOf,
  ownRows,
  refuse,
  type Service,
  type ServiceOptions,
  startService,
  valid,
} from '../../shared/service.ts';

interface Order {
  tenant: string;
  id: string;
  customer_id: string;
  item: string;
  status: 'shipped' | 'delivered';
  age_days: number;
  paid_cents: number;
}

interface Refund {
  tenant: string;
  key: string;
  refund_id: string;
  order_id: string;
  cents: number;
}

export interface ShopData {
  orders: Order[];
  refunds: Refund[];
}

const RETURN_DAYS = 30;

const delivered = { tenant: 'acme', status: 'delivered' } as const;

const SEED: ShopData = {
  orders: [
    { ...delivered, id: 'ORD-42', customer_id: 'C-17', item: 'desk lamp', age_days: 6, paid_cents: 8_900 },
    { ...delivered, id: 'ORD-43', customer_id: 'C-17', item: 'USB cable', age_days: 3, paid_cents: 1_500 },
    { ...delivered, id: 'ORD-77', customer_id: 'C-52', item: 'headphones', age_days: 9, paid_cents: 12_000 },
  ],
  refunds: [],
};

function eligibility(order: Order, reason: string | undefined): { decision: string; why: string } {
  if (order.status !== 'delivered') return { decision: 'not_eligible', why: 'not delivered yet' };
  if (order.age_days > RETURN_DAYS) return { decision: 'not_eligible', why: `older than ${RETURN_DAYS} days` };
  if (reason === 'damaged') return { decision: 'needs_review', why: 'staff must assess damage' };
  return { decision: 'eligible', why: `within ${RETURN_DAYS} days` };
}

function routes({ orders, refunds }: ShopData): Hono {
  const orderOf = (c: Context): Order =>
    ownRows(c, orders).find(({ id }) => id === c.req.param('id')) ?? refuse('not_found', 'There is no such order.');
  const refundByKey = (c: Context, key?: string): Refund | undefined =>
    ownRows(c, refunds).find((refund) => refund.key === key);

  return new Hono()
    .get('/orders/:id', (c) => c.json(orderOf(c)))
    .get('/orders/:id/eligibility', (c) => c.json(eligibility(orderOf(c), c.req.query('reason'))))
    .get('/refunds', (c) => c.json(refundByKey(c, c.req.query('key')) ?? null))
    .post('/orders/:id/refunds', async (c) => {
      const { cents } = valid(z.object({ cents: z.int().positive() }), await bodyOf(c));
      const key = keyOf(c);
      const earlier = refundByKey(c, key);
      if (earlier) return c.json(earlier);

      const order = orderOf(c);
      const given = ownRows(c, refunds).filter((refund) => refund.order_id === order.id);
      const left = given.reduce((rest, refund) => rest - refund.cents, order.paid_cents);
      if (cents > left) refuse('rejected', `At most ${left} cents of this order can still be refunded.`);

      const refund = { tenant: order.tenant, key, refund_id: `RF-${refunds.length + 1}`, order_id: order.id, cents };
      refunds.push(refund);
      return c.json(refund, 201);
    });
}

export const startShop = (options: ServiceOptions = {}): Promise<Service<ShopData>> =>
  startService(SEED, routes, options);
