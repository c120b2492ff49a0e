import { DELIVERY_STATUSES, type DeliveryView, WEBHOOK_EVENTS } from '@readback/core';
import type { Redelivered } from '@readback/engine';
import { z } from 'zod';
import { count, describing, textOrNull, time } from './named.ts';

export const deliverySchema = describing<DeliveryView>()(
  'Delivery',
  z.object({
    id: z.string().describe('Sent as `webhook-id`.'),
    runId: z.string(),
    tenant: z.string(),
    type: z.enum(WEBHOOK_EVENTS),
    sequence: count,
    endpoint: z.string().describe("The URL's origin and a digest. The rest of a URL may be a secret."),
    status: z.enum(DELIVERY_STATUSES),
    attempts: count,
    lastOutcome: textOrNull,
    lastAttemptAt: time.nullable(),
    nextAttemptAt: time.nullable(),
    createdAt: time,
  }),
);

export const redeliveredSchema = describing<Redelivered>()(
  'Redelivered',
  z.object({ redelivered: count, skipped: count.describe('Left dead, as their endpoint is no longer in the config.') }),
);
