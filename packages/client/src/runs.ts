import type {
  AuditEntry,
  BlockReason,
  FollowUp,
  Retried,
  RunEvent,
  RunStatus,
  RunView,
  Task,
  TimelineEntry,
  TurnView,
} from '@readback/core';
import { ReadbackError } from './errors.ts';
import { type EventOptions, followRun } from './events.ts';
import { idempotencyHeader, newIdempotencyKey } from './idempotency-key.ts';
import { type Listing, list, type PageFilter, type TimeFilter } from './pages.ts';
import { ask, type CallOptions, get, getAll, pathOf, post } from './requests.ts';
import type { Settings } from './settings.ts';
import { type WaitOptions, waitForRun } from './wait.ts';

export interface RunFilter extends PageFilter, TimeFilter {
  status?: RunStatus;
  /** What the run waits for now. */
  reason?: BlockReason;
  agent?: string;
  tool?: string;
  idempotencyKey?: string;
}

export interface RetryFilter extends Omit<RunFilter, 'limit' | 'cursor' | 'status' | 'reason'> {
  status?: 'service_unavailable' | 'failed';
}

export interface RetryOptions extends CallOptions {
  /** Counts the runs that match, and changes nothing. */
  dryRun?: boolean;
  /** For the log of actions. */
  reason?: string;
}

export interface SubmitOptions extends CallOptions {
  /** Give one that outlives your process, such as a ticket's id. Otherwise one is made for this call. */
  idempotencyKey?: string;
}

export interface Submitted extends RunView {
  /** False when your key had begun this run already, which may have been in a try of this call whose reply was lost. */
  created: boolean;
}

export interface Runs {
  submit(task: Task, options?: SubmitOptions): Promise<Submitted>;
  get(id: string, options?: CallOptions): Promise<RunView>;
  /** Resolves once the run has ended or awaits a person. */
  wait(id: string, options?: WaitOptions): Promise<RunView>;
  list(filter?: RunFilter, options?: CallOptions): Listing<RunView>;
  /** After an error with `mayBeStored`, read the run before you send this again. */
  followUp(id: string, message: FollowUp, options?: CallOptions): Promise<RunView>;
  /** A run with a write in flight stays open until that write's outcome is known. */
  cancel(id: string, options?: CallOptions): Promise<RunView>;
  /** Continues a run that ended through an outage. After an error with `mayBeStored`, read the run. */
  retry(id: string, options?: CallOptions): Promise<RunView>;
  /** If this is cut short, asking again does the rest. */
  retryAll(filter?: RetryFilter, options?: RetryOptions): Promise<Retried>;
  /** Removes an ended run's content for good. */
  erase(id: string, options?: CallOptions): Promise<RunView>;
  audit(id: string, options?: CallOptions): Promise<AuditEntry[]>;
  timeline(id: string, options?: CallOptions): Promise<TimelineEntry[]>;
  /** The conversation, with the time, tokens and cost of each turn. */
  turns(id: string, options?: CallOptions): Promise<TurnView[]>;
  /** Ends once the run has ended and all is given. */
  events(id: string, options?: EventOptions): AsyncIterable<RunEvent>;
}

async function submit(settings: Settings, task: Task, options: SubmitOptions = {}): Promise<Submitted> {
  const key = options.idempotencyKey ?? newIdempotencyKey();
  if (typeof key !== 'string') throw new ReadbackError('invalid_request', 'idempotencyKey must be a string.');
  try {
    const { status, body } = await ask<RunView>(settings, {
      method: 'POST',
      path: '/v1/runs',
      headers: { 'Idempotency-Key': idempotencyHeader(key) },
      body: JSON.stringify(task),
      signal: options.signal,
    });
    return { ...body, created: status === 201 || key !== options.idempotencyKey };
  } catch (error) {
    if (error instanceof ReadbackError) error.idempotencyKey = key;
    throw error;
  }
}

export function runs(settings: Settings): Runs {
  const path = (id: string, rest = ''): string => pathOf('runs', id) + rest;
  return {
    submit: (task, options) => submit(settings, task, options),
    get: async (id, options) => get(settings, path(id), options),
    wait: (id, options) => waitForRun(settings, id, options),
    list: (filter, options) => list(settings, '/v1/runs', filter, options),
    followUp: async (id, message, options) => post(settings, path(id, '/messages'), message, options, 'unrepeatable'),
    cancel: async (id, options) => post(settings, path(id, '/cancel'), undefined, options),
    retry: async (id, options) => post(settings, path(id, '/retry'), undefined, options, 'unrepeatable'),
    retryAll: (filter = {}, { dryRun, reason, ...options } = {}) =>
      post(settings, '/v1/runs/retry', { filter, dryRun, reason }, options, 'unrepeatable'),
    erase: async (id, options) => post(settings, path(id, '/erase'), undefined, options),
    audit: async (id, options) => getAll(settings, path(id, '/audit'), options),
    timeline: async (id, options) => getAll(settings, path(id, '/timeline'), options),
    turns: async (id, options) => getAll(settings, path(id, '/turns'), options),
    events: (id, options) => followRun(settings, id, options),
  };
}
