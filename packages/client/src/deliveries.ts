import type { DeliveryView } from '@readback/core';
import { type Listing, list, type PageFilter } from './pages.ts';
import { type CallOptions, get, pathOf, post, withQuery } from './requests.ts';
import type { Settings } from './settings.ts';

export interface DeliveryFilter extends PageFilter {
  status?: DeliveryView['status'];
  type?: DeliveryView['type'];
  run?: string;
}

/** After a retry, it leaves out those that an earlier try had revived. */
export interface Redelivered {
  redelivered: number;
  /** Left dead, as their endpoint is no longer in the config. */
  skipped: number;
}

/** A webhook is sent again under the same id, so a repeat of these does no harm. */
export interface Deliveries {
  list(filter?: DeliveryFilter, options?: CallOptions): Listing<DeliveryView>;
  get(id: string, options?: CallOptions): Promise<DeliveryView>;
  redeliver(id: string, options?: CallOptions): Promise<DeliveryView>;
  redeliverDead(filter?: Pick<PageFilter, 'tenant'>, options?: CallOptions): Promise<Redelivered>;
}

export function deliveries(settings: Settings): Deliveries {
  return {
    list: (filter, options) => list(settings, '/v1/deliveries', filter, options),
    get: async (id, options) => get(settings, pathOf('deliveries', id), options),
    redeliver: async (id, options) => post(settings, `${pathOf('deliveries', id)}/redeliver`, undefined, options),
    redeliverDead: (filter = {}, options) =>
      post(settings, withQuery('/v1/deliveries/redeliver-dead', filter), undefined, options),
  };
}
