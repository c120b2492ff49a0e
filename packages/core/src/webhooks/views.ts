// A notice as its receiver sees it, and a delivery as callers do.
import type { Call } from '../calls/call.ts';
import { maskOf } from '../sensitive/mask.ts';
import { isoTime, type RunView, runView } from '../views/run.ts';
import { type ApprovalView, approvalView, type OperationView, operationView } from '../views/writes.ts';
import type { Notice, WebhookEventType } from './notices.ts';

interface Event<Type extends WebhookEventType, Subject> {
  type: Type;
  /** When it happened. The views in `data` are of that moment. */
  timestamp: string;
  data: {
    runId: string;
    tenant: string;
    /** Counts the run's events of all types from 1. They may arrive in any order. */
    sequence: number;
    run: RunView;
  } & Subject;
}

/** The body of a webhook. */
export type WebhookEvent =
  | Event<'run.ended', unknown>
  | Event<'approval.wanted', { approval: ApprovalView }>
  | Event<'operation.unconfirmed', { operation: OperationView }>
  | Event<'operation.resolved', { operation: OperationView }>;

export function webhookEvent(notice: Notice): WebhookEvent {
  const { sequence } = notice;
  const { state } = maskOf(notice.state, notice.config);
  const timestamp = isoTime(state.run.updatedAt);
  const data = { runId: state.origin.id, tenant: state.origin.tenant, sequence, run: runView(state) };
  if (notice.type === 'run.ended') return { type: notice.type, timestamp, data };
  const call = state.calls[notice.call.index] as Call;
  if (notice.type === 'approval.wanted') {
    return { type: notice.type, timestamp, data: { ...data, approval: approvalView(state, call) } };
  }
  return { type: notice.type, timestamp, data: { ...data, operation: operationView(state, call) } };
}

export const DELIVERY_STATUSES = ['pending', 'delivered', 'dead'] as const;

export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** One event on its way to one endpoint. */
export interface DeliveryView {
  /** Sent as `webhook-id`. */
  id: string;
  runId: string;
  tenant: string;
  type: WebhookEventType;
  sequence: number;
  /** The URL's origin and a digest. The rest of a URL may be a secret. */
  endpoint: string;
  status: DeliveryStatus;
  attempts: number;
  /** `http_` and a status, `timeout`, a network code such as `ECONNREFUSED`, `endpoint_down` or `endpoint_removed`. */
  lastOutcome: string | null;
  lastAttemptAt: string | null;
  /** Not before then. Null unless it is pending. */
  nextAttemptAt: string | null;
  createdAt: string;
}
