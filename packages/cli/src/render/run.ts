import type { AuditEntry, BlockedOn, CallView, Receipt, RunView, TimelineEntry } from '@readback/core';
import { asJson, type Columns, fields, section, table } from '../shell/output.ts';
import { quoted } from '../terminal.ts';
import { ago, between, span } from './time.ts';
import { decisionText, trailTable } from './writes.ts';

const waitName = ({ reason, tool }: BlockedOn): string => (tool ? `${reason} (${tool})` : reason);

export const RUN_COLUMNS: Columns<RunView> = {
  ID: (run) => run.id,
  STATUS: (run) => run.status,
  'WAITS ON': ({ blockedOn }) => blockedOn && waitName(blockedOn),
  EFFECTS: (run) => run.effects,
  CREATED: (run) => run.createdAt,
  AGENT: (run) => run.agent,
  TENANT: (run) => run.tenant,
  ACTOR: (run) => run.actor.id,
};

const CALL_COLUMNS: Columns<CallView> = {
  STATUS: (call) => call.status,
  REASON: (call) => call.reason,
  TOOL: (call) => call.tool,
  INPUT: (call) => asJson(call.input),
};

const RECEIPT_COLUMNS: Columns<Receipt> = {
  OPERATION: (receipt) => receipt.operationId,
  TOOL: (receipt) => receipt.tool,
  BASIS: (receipt) => (receipt.basis === 'read_back' ? 'read back' : `resolved by ${receipt.resolvedBy}`),
  OUTPUT: (receipt) => asJson(receipt.output),
};

function nextStep({ status, approvalId, operationId }: CallView): string[] {
  if (status === 'awaiting_approval' && approvalId) return [`readback approvals show ${approvalId}`];
  return status === 'unconfirmed' && operationId ? [`readback operations show ${operationId}`] : [];
}

/** Calls are numbered, since those of one tool may run side by side. */
function timelineTable({ calls, createdAt }: RunView, timeline: TimelineEntry[]): string[] {
  const numbers = new Map(calls.map(({ id }, index) => [id, index + 1]));
  return table(timeline, {
    AT: ({ at }) => at,
    AFTER: ({ at }) => `+${between(createdAt, at)}`,
    WHAT: ({ subject, callId, tool }) => (callId ? `#${numbers.get(callId)} ${tool}` : subject),
    EVENT: ({ event, tookMs }) => (tookMs === null ? event : `${event}, took ${span(tookMs)}`),
  });
}

export function renderRun(run: RunView & { timeline?: TimelineEntry[] }): string[] {
  const { blockedOn, usage } = run;
  const cost = usage.usd === null ? '' : `, $${usage.usd.toFixed(4)}`;
  const words = [run.text, asJson(run.output)].flatMap((text) => (text ? quoted(text) : []));
  return [
    ...fields({
      Run: run.id,
      Agent: run.agent,
      Tenant: run.tenant,
      Actor: run.actor.id,
      Status: run.status,
      Outcome: run.statusMessage,
      Detail: run.stopDetail,
      'Waits on': blockedOn && `${waitName(blockedOn)}, since ${blockedOn.since} (${ago(blockedOn.since)})`,
      'Gives up': blockedOn?.until,
      Usage: `turns ${usage.turns}, tool calls ${usage.toolCalls}${cost}`,
    }),
    ...section('Timeline', timelineTable(run, run.timeline ?? [])),
    ...section('Calls', table(run.calls, CALL_COLUMNS)),
    ...section('Receipts', table(run.receipts, RECEIPT_COLUMNS)),
    ...section('Needs a person', [...new Set(run.calls.flatMap(nextStep))]),
    ...section("The model's words (not proof of any write)", words),
  ];
}

function renderAuditEntry(entry: AuditEntry): string[] {
  const { approval, resolution } = entry;
  return [
    ...fields({
      Call: entry.callId,
      Tool: entry.tool,
      Version: entry.toolVersion,
      Owner: entry.toolOwner,
      Tenant: entry.tenant,
      Actor: entry.actor.id,
      Resource: entry.resource,
      Status: entry.status,
      Reason: entry.reason,
      Proposed: entry.proposedAt,
      Took: entry.latencyMs === null ? null : `${entry.latencyMs} ms`,
      'Model request': entry.modelRequestId,
      Policy: entry.policyVersion,
      'Input digest': entry.inputDigest,
      Approval: approval && `${approval.id} ${approval.status}`,
      Decided: decisionText(approval?.decision),
      Operation: entry.operationId,
      'Repeat of': entry.repeatOf,
      Resolved: resolution && `${resolution.outcome} ${decisionText(resolution)}`,
    }),
    ...trailTable(entry.trail),
  ];
}

export function renderAudit(entries: AuditEntry[]): string[] {
  return entries.length === 0 ? ['No calls.'] : entries.flatMap((entry) => ['', ...renderAuditEntry(entry)]).slice(1);
}
