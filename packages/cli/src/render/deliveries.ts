import type { DeliveryView } from '@readback/core';
import type { Redelivered } from '@readback/engine';
import { type Columns, fields, section } from '../shell/output.ts';

export const DELIVERY_COLUMNS: Columns<DeliveryView> = {
  ID: (delivery) => delivery.id,
  STATUS: (delivery) => delivery.status,
  TYPE: (delivery) => delivery.type,
  ATTEMPTS: (delivery) => delivery.attempts,
  OUTCOME: (delivery) => delivery.lastOutcome,
  TENANT: (delivery) => delivery.tenant,
  ENDPOINT: (delivery) => delivery.endpoint,
};

export function renderDelivery(delivery: DeliveryView): string[] {
  const advice = ['Once the endpoint is mended and in the config:', `readback deliveries redeliver ${delivery.id}`];
  return [
    ...fields({
      Delivery: delivery.id,
      Status: delivery.status,
      Type: delivery.type,
      Run: delivery.runId,
      Sequence: delivery.sequence,
      Tenant: delivery.tenant,
      Endpoint: delivery.endpoint,
      Created: delivery.createdAt,
      Attempts: delivery.attempts,
      'Last attempt': delivery.lastAttemptAt,
      'Last outcome': delivery.lastOutcome,
      'Next attempt': delivery.nextAttemptAt,
    }),
    ...section('Needs a person', delivery.status === 'dead' ? advice : []),
  ];
}

export function renderRedelivered({ redelivered, skipped }: Redelivered): string[] {
  return fields({ 'To be sent again': redelivered, 'Left dead, as no config has their endpoint': skipped || null });
}
