// The destination: a payment provider. It ignores idempotency keys, keeps metadata, and settles refunds later.
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { bodyOf, ownRows, refuse, type Service, type ServiceOptions, startService, valid } from '../shared/service.ts';

const newRefund = z.object({
  charge: z.string(),
  amount: z.int().positive(),
  metadata: z.record(z.string(), z.string()),
});

interface Refund extends z.output<typeof newRefund> {
  tenant: string;
  id: string;
  status: 'pending' | 'succeeded' | 'failed';
  createdAt: number;
}

export interface ProviderData {
  charges: { tenant: string; id: string; customer: string; amount: number }[];
  refunds: Refund[];
  /** How long a refund stays pending, and how it then ends. */
  settling: { afterMs: number; as: 'succeeded' | 'failed' };
}

/** As with real providers, a new refund takes a moment to reach the search index. */
const INDEX_LAG_MS = 300;

const SEED: ProviderData = {
  charges: [{ tenant: 'acme', id: 'ch_1', customer: 'C-17', amount: 10_000 }],
  refunds: [],
  settling: { afterMs: 30_000, as: 'succeeded' },
};

function routes(data: ProviderData): Hono {
  const ageOf = ({ createdAt }: Refund): number => Date.now() - createdAt;
  const byId = <Row extends { tenant: string; id: string }>(c: Context, rows: Row[], id?: string): Row =>
    ownRows(c, rows).find((row) => row.id === id) ?? refuse('not_found', 'There is no such object.');

  return new Hono()
    .use((_, next) => {
      for (const refund of data.refunds) {
        if (refund.status === 'pending' && ageOf(refund) >= data.settling.afterMs) refund.status = data.settling.as;
      }
      return next();
    })
    .get('/charges/:id', (c) => c.json(byId(c, data.charges, c.req.param('id'))))
    .get('/refunds/search', (c) => {
      const { name = '', value } = c.req.query();
      const indexed = ownRows(c, data.refunds).filter((refund) => ageOf(refund) >= INDEX_LAG_MS);
      return c.json(indexed.filter(({ metadata }) => metadata[name] === value));
    })
    .get('/refunds/:id', (c) => c.json(byId(c, data.refunds, c.req.param('id'))))
    .post('/refunds', async (c) => {
      const asked = valid(newRefund, await bodyOf(c));
      const { tenant, amount } = byId(c, data.charges, asked.charge);
      const given = ownRows(c, data.refunds).filter(
        ({ charge, status }) => charge === asked.charge && status !== 'failed',
      );
      const left = given.reduce((rest, refund) => rest - refund.amount, amount);
      if (asked.amount > left) refuse('rejected', `At most ${left} cents of this charge can still be refunded.`);
      data.refunds.push({
        ...asked,
        tenant,
        id: `re_${data.refunds.length + 1}`,
        status: 'pending',
        createdAt: Date.now(),
      });
      return c.json(data.refunds.at(-1), 201);
    });
}

export const startProvider = (options: ServiceOptions = {}): Promise<Service<ProviderData>> =>
  startService(SEED, routes, options);

if (import.meta.main) console.log(`The provider is at ${(await startProvider({ port: 4103 })).url}.`);
