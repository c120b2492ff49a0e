import type { ApprovalView, Decision, OperationView, TrailView } from '@readback/core';
import { asJson, type Columns, fields, section, table } from '../shell/output.ts';

export const APPROVAL_COLUMNS: Columns<ApprovalView> = {
  ID: (approval) => approval.id,
  STATUS: (approval) => approval.status,
  EXPIRES: (approval) => approval.expiresAt,
  TENANT: (approval) => approval.tenant,
  TOOL: (approval) => approval.tool,
  SUMMARY: (approval) => `${approval.possibleDuplicate ? '(possible duplicate) ' : ''}${approval.summary}`,
};

export const OPERATION_COLUMNS: Columns<OperationView> = {
  ID: (operation) => operation.id,
  STATUS: (operation) => operation.status,
  SENT: (operation) => operation.sentAt,
  ATTEMPTS: (operation) => operation.attempts,
  TENANT: (operation) => operation.tenant,
  TOOL: (operation) => operation.tool,
  VERSION: (operation) => operation.toolVersion,
  RESOURCE: (operation) => operation.resource,
};

export function decisionText(decision?: Decision | null): string | null {
  return decision ? `by ${decision.actor.id} at ${decision.at}${decision.reason ? `: ${decision.reason}` : ''}` : null;
}

export function trailTable(trail: TrailView[]): string[] {
  return table(trail, {
    AT: (entry) => entry.at,
    STEP: (entry) => entry.kind,
    TIMES: (entry) => entry.times ?? 1,
    MS: (entry) => Math.round(entry.ms),
    OUTCOME: (entry) => entry.outcome,
  });
}

function subject(write: ApprovalView | OperationView): Record<string, string | null> {
  return {
    Run: write.runId,
    Tenant: write.tenant,
    Actor: write.actor.id,
    Tool: write.tool,
    Version: write.toolVersion,
    Owner: write.toolOwner,
    Resource: write.resource,
    Summary: write.summary,
    Input: asJson(write.input),
  };
}

export function renderApproval(approval: ApprovalView): string[] {
  const facts = table(approval.facts, {
    TOOL: (fact) => fact.tool,
    INPUT: (fact) => asJson(fact.input),
    OUTPUT: (fact) => asJson(fact.output),
  });
  return [
    ...fields({
      Approval: approval.id,
      Status: approval.status,
      Warning: approval.possibleDuplicate ? 'An identical write in this run may have been applied already.' : null,
      ...subject(approval),
      Requested: approval.requestedAt,
      Expires: approval.expiresAt,
      Decided: decisionText(approval.decision),
    }),
    ...section('Facts that it relies on', facts),
  ];
}

export function renderOperation(operation: OperationView): string[] {
  const { id, resolution } = operation;
  const advice = [
    'Look for the write at its destination, then record what you found:',
    `readback operations resolve ${id} --outcome OUTCOME --actor YOU --reason HOW_YOU_KNOW`,
    'OUTCOME is applied or not_applied.',
  ];
  return [
    ...fields({
      Operation: id,
      Status: operation.status,
      Reason: operation.reason,
      ...subject(operation),
      'Idempotency key': operation.idempotencyKey,
      'Business key': operation.businessKey,
      Attempts: operation.attempts,
      Sent: operation.sentAt,
      'Last attempt ends': operation.attemptEndsAt,
      Output: asJson(operation.output),
      'Output problem': operation.outputProblem,
      'Next check': operation.nextProbeAt,
      Resolved: resolution && `${resolution.outcome} ${decisionText(resolution)}`,
    }),
    ...section('Trail', trailTable(operation.trail)),
    ...section('Needs a person', operation.status === 'unconfirmed' ? advice : []),
  ];
}
