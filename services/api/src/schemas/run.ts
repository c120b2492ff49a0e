import {
  BLOCK_REASONS,
  type BlockedOn,
  CALL_STATUSES,
  type CallView,
  type Receipt,
  RUN_STATUSES,
  type RunView,
  type TimelineEntry,
  type Usage,
} from '@readback/core';
import { z } from 'zod';
import { actor, count, describing, json, named, textOrNull, time } from './named.ts';

export const runStatus = named('RunStatus', z.enum(RUN_STATUSES));
export const callStatus = named('CallStatus', z.enum(CALL_STATUSES));
export const blockReason = named('BlockReason', z.enum(BLOCK_REASONS));
export const effects = named('Effects', z.enum(['none', 'applied', 'pending', 'in_doubt']));
export const toolKind = z.enum(['read', 'write']);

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
    reason: blockReason,
    since: time,
    until: time.nullable().describe('When the wait is given up. Null for a pause.'),
    callId: textOrNull,
    tool: textOrNull,
  }),
);

export const tokensAndCost = {
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: count,
  cacheWriteTokens: count,
  usd: z.number().nullable().describe('Null when the model has no known price.'),
};

const usage = describing<Usage>()(
  'Usage',
  z.object({ turns: count, pauses: count, toolCalls: count, ...tokensAndCost }),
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

export const timelineEntrySchema = describing<TimelineEntry>()(
  'TimelineEntry',
  z.object({
    at: time,
    subject: z.enum(['run', 'model', 'call']),
    callId: textOrNull,
    tool: textOrNull,
    event: z.string().describe('For people to read. Its wording may change.'),
    tookMs: z.number().nullable().describe('How long a try took. It is placed at its end.'),
  }),
);
