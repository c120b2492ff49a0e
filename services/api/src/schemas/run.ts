import {
  type BlockedOn,
  CALL_STATUSES,
  type CallView,
  type Receipt,
  RUN_STATUSES,
  type RunView,
  type Usage,
} from '@readback/core';
import { z } from 'zod';
import { actor, count, describing, json, named, textOrNull, time } from './named.ts';

export const runStatus = named('RunStatus', z.enum(RUN_STATUSES));
export const callStatus = named('CallStatus', z.enum(CALL_STATUSES));
export const effects = named('Effects', z.enum(['none', 'applied', 'pending', 'in_doubt']));

const call = describing<CallView>()(
  'Call',
  z.object({
    id: z.string(),
    toolUseId: z.string(),
    tool: z.string(),
    input: json,
    status: callStatus,
    reason: textOrNull.describe('A code for why it settled as it did.'),
    message: textOrNull.describe('The sentence that the model was given.'),
    output: json,
    outputProblem: textOrNull,
    operationId: textOrNull,
    approvalId: textOrNull,
    repeat: z.boolean().describe('It shares the outcome of an earlier call, and sent nothing.'),
  }),
);

const receipt = describing<Receipt>()(
  'Receipt',
  z.object({
    operationId: z.string(),
    tool: z.string(),
    idempotencyKey: z.string(),
    output: json,
    basis: z.enum(['read_back', 'person']).describe('`read_back` is the one that Readback saw for itself.'),
    resolvedBy: textOrNull,
    at: time,
  }),
);

const blockedOn = describing<BlockedOn>()(
  'BlockedOn',
  z.object({
    reason: z.enum([
      'approval',
      'backlog',
      'backoff',
      'breaker',
      'no_worker',
      'paused',
      'rate_limited',
      'resource_locked',
      'version_missing',
      'reconciling',
    ]),
    since: time,
    until: time.describe('When the wait is given up.'),
    callId: textOrNull,
    tool: textOrNull,
  }),
);

const usage = describing<Usage>()(
  'Usage',
  z.object({
    turns: count,
    pauses: count,
    toolCalls: count,
    inputTokens: count,
    outputTokens: count,
    cacheReadTokens: count,
    cacheWriteTokens: count,
    usd: z.number().nullable().describe('Null when the model has no known price.'),
  }),
);

export const runSchema = describing<RunView>()(
  'Run',
  z.object({
    id: z.string(),
    tenant: z.string(),
    agent: z.string(),
    actor,
    status: runStatus,
    statusMessage: z.string().describe('Fit to show to a customer.'),
    effects,
    blockedOn: blockedOn.nullable(),
    text: textOrNull.describe("The model's own words. They prove nothing about a write."),
    citations: z.array(z.object({ text: z.string(), sources: z.array(json) })),
    output: json,
    stopReason: textOrNull,
    stopSequence: textOrNull,
    stopDetail: textOrNull,
    modelRequestId: textOrNull,
    calls: z.array(call),
    receipts: z.array(receipt),
    usage,
    metadata: z.record(z.string(), json),
    idempotencyKey: textOrNull,
    createdAt: time,
    updatedAt: time,
    erasedAt: time.nullable().describe('Set once its content has been erased.'),
  }),
);
