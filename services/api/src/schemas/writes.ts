import { APPROVAL_STATUSES, type ApprovalView, type AuditEntry, type OperationView } from '@readback/core';
import { z } from 'zod';
import { actor, count, describing, json, listOf, named, textOrNull, time } from './named.ts';
import { callStatus } from './run.ts';

const approvalStatus = named('ApprovalStatus', z.enum(APPROVAL_STATUSES));
const decision = named('Decision', z.object({ actor, keyId: textOrNull, reason: textOrNull, at: time }));
const resolved = named('Resolved', z.object({ ...decision.shape, outcome: z.enum(['applied', 'not_applied']) }));

export const trailEntry = named(
  'TrailEntry',
  z.object({
    kind: z.enum(['attempt', 'send', 'probe']),
    at: time,
    ms: z.number(),
    outcome: z.string(),
    times: count.optional().describe('Set when a long series of like entries is kept as one.'),
  }),
);

const subject = z.object({
  runId: z.string(),
  callId: z.string(),
  tenant: z.string(),
  actor,
  tool: z.string(),
  toolVersion: textOrNull,
  toolOwner: textOrNull,
  resource: textOrNull,
});

export const approvalSchema = describing<ApprovalView>()(
  'Approval',
  subject.extend({
    id: z.string(),
    status: approvalStatus,
    input: json,
    summary: z.string(),
    facts: z
      .array(z.object({ tool: z.string(), input: json, output: json }))
      .describe('The results that the write relies on.'),
    possibleDuplicate: z.boolean().describe('An identical write in this run may have been applied already.'),
    requestedAt: time,
    expiresAt: time,
    decision: decision.nullable(),
  }),
);

export const operationSchema = describing<OperationView>()(
  'Operation',
  subject.extend({
    id: z.string(),
    status: callStatus,
    reason: textOrNull,
    input: json,
    summary: textOrNull,
    idempotencyKey: z.string(),
    businessKey: textOrNull,
    attempts: count,
    sentAt: time,
    attemptEndsAt: time.describe('The latest attempt may be under way until then.'),
    output: json,
    outputProblem: textOrNull,
    trail: z.array(trailEntry),
    nextProbeAt: time.nullable(),
    resolution: resolved.nullable(),
  }),
);

const auditEntry = describing<AuditEntry>()(
  'AuditEntry',
  subject.extend({
    requestId: z.string(),
    modelRequestId: textOrNull,
    policyVersion: textOrNull,
    inputDigest: z.string(),
    operationId: textOrNull,
    repeatOf: textOrNull,
    approval: z.object({ id: z.string(), status: approvalStatus, decision: decision.nullable() }).nullable(),
    resolution: resolved.nullable(),
    trail: z.array(trailEntry),
    status: callStatus,
    reason: textOrNull,
    proposedAt: time,
    latencyMs: z.number().nullable().describe('From the proposal until it reached this status. Null while it is open.'),
  }),
);

export const auditSchema = listOf('Audit', auditEntry);
