import type { ActionView } from '@readback/core';
import { type Listing, list, type PageFilter } from './pages.ts';
import type { CallOptions } from './requests.ts';
import type { Settings } from './settings.ts';

export interface ActionFilter extends PageFilter {
  action?: ActionView['action'];
  run?: string;
  /** A key's id. */
  key?: string;
  actor?: string;
}

export interface Actions {
  list(filter?: ActionFilter, options?: CallOptions): Listing<ActionView>;
}

export function actions(settings: Settings): Actions {
  return { list: (filter, options) => list(settings, '/v1/actions', filter, options) };
}
