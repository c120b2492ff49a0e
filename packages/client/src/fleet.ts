import type {
  OutcomeBucket,
  OutcomePeriod,
  Paused,
  PauseRequest,
  PauseView,
  Resumed,
  StuckView,
  WorkerView,
} from '@readback/core';
import { type CallOptions, getAll, post, withQuery } from './requests.ts';
import type { Settings } from './settings.ts';

export interface StuckFilter {
  tenant?: string;
  agent?: string;
  tool?: string;
}

export interface OutcomeFilter {
  /** `day` by default. */
  period?: OutcomePeriod;
  tenant?: string;
}

export interface Fleet {
  /** Takes a key that spans tenants. */
  workers(options?: CallOptions): Promise<WorkerView[]>;
  /** The runs that wait, grouped by why. */
  stuck(filter?: StuckFilter, options?: CallOptions): Promise<StuckView[]>;
  /** How requests ended and what they cost, oldest time at the top. */
  outcomes(filter?: OutcomeFilter, options?: CallOptions): Promise<OutcomeBucket[]>;
}

export interface Pauses {
  list(options?: CallOptions): Promise<PauseView[]>;
  pause(request: PauseRequest, options?: CallOptions): Promise<Paused>;
  /** Not repeated after an unclear failure, since someone may have paused again by then. */
  resume(request: PauseRequest, options?: CallOptions): Promise<Resumed>;
}

export function fleet(settings: Settings): Fleet {
  return {
    workers: (options) => getAll(settings, '/v1/workers', options),
    stuck: (filter = {}, options) => getAll(settings, withQuery('/v1/stuck', filter), options),
    outcomes: (filter = {}, options) => getAll(settings, withQuery('/v1/outcomes', filter), options),
  };
}

export function pauses(settings: Settings): Pauses {
  return {
    list: (options) => getAll(settings, '/v1/pauses', options),
    pause: (request, options) => post(settings, '/v1/pauses', request, options),
    resume: (request, options) => post(settings, '/v1/pauses/resume', request, options, 'unrepeatable'),
  };
}
