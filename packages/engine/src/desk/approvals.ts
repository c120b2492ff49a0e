import {
  type Actor,
  APPROVAL_STATUSES,
  type ApprovalView,
  actorSchema,
  approvalView,
  type Call,
  type Caller,
  decideApproval as decide,
  isWrite,
  LIMITS,
  mustJudge,
  parseInput,
  parseRequest,
  RequestRefused,
  requireRole,
  resourceKey,
  toolAtVersion,
} from '@readback/core';
import { listCalls } from '@readback/ledger';
import { z } from 'zod';
import type { Engine } from '../engine.ts';
import { contextOf } from '../tools/context.ts';
import { logFields } from '../tools/read-back.ts';
import { bounded } from '../work/bounded.ts';
import { type FoundCall, findCall, idSchema, listPage, loadCall, type Page, pageSchema } from './access.ts';
import { maskFor } from './mask.ts';

export const approvalFilterSchema = pageSchema.extend({
  run: idSchema.optional(),
  status: z.enum([...APPROVAL_STATUSES, 'any']).default('pending'),
});

export const decisionSchema = z.strictObject({
  decision: z.enum(['approve', 'deny']),
  actor: actorSchema,
  reason: z.string().max(LIMITS.sentenceChars).optional(),
});

export type ApprovalFilter = z.input<typeof approvalFilterSchema>;
export type ApprovalDecision = z.input<typeof decisionSchema>;

function show(engine: Engine, caller: Caller, { run, call }: FoundCall): ApprovalView {
  const state = mustJudge(caller, call, engine.runs.clock.now()) ? run : maskFor(engine, caller, run).state;
  return approvalView(state, state.calls[call.index] as Call);
}

export async function listApprovals(engine: Engine, caller: Caller, query: unknown = {}): Promise<Page<ApprovalView>> {
  const { run, status, ...page } = parseRequest(approvalFilterSchema, query);
  const filters = { run_id: run, status: status === 'any' ? undefined : status };
  return listPage(
    caller,
    page,
    (request) => listCalls(engine.ledger, 'approvals', request, filters),
    async (address) => show(engine, caller, await loadCall(engine, address)),
  );
}

export async function getApproval(engine: Engine, caller: Caller, id: string): Promise<ApprovalView> {
  return show(engine, caller, await findCall(engine, caller, 'approval', id));
}

export async function decideApproval(engine: Engine, caller: Caller, id: string, body: unknown): Promise<ApprovalView> {
  const found = await findCall(engine, caller, 'approval', id);
  requireRole(caller, 'decide an approval');
  const { decision, actor, reason = null } = parseRequest(decisionSchema, body);
  if (found.call.approval?.status === 'pending')
    await checkApprover(engine, found, { id: actor.id, claims: actor.claims ?? {} });

  const { index } = found.call;
  const by = { actorId: actor.id, keyId: caller.key?.id ?? null, reason };
  const { run } = await engine.committer.apply(
    found.run.origin.id,
    (draft) => decide(draft, index, decision === 'approve', by),
    found.run.version,
  );
  return show(engine, caller, { run, call: run.calls[index] ?? found.call });
}

/** The version that the approval binds is asked, and the current one too: policy is always the current one. */
async function checkApprover(engine: Engine, { run, call }: FoundCall, approver: Actor): Promise<void> {
  const current = engine.catalogue.tools.get(call.tool);
  if (!current || !isWrite(current)) {
    throw new RequestRefused('wrong_state', `The config has no write tool "${call.tool}" to say who may decide this.`);
  }
  for (const tool of new Set([toolAtVersion(current, call.gate?.toolVersion) ?? current, current])) {
    const { canApprove } = tool.definition;
    if (!canApprove) continue;
    const neighbours = await engine.neighbours({ resourceKey: resourceKey(run.origin, call), businessKey: null });
    const allowed = await bounded(tool.timeoutMs, async (bounds) => {
      const parsed = await parseInput(tool, call.input);
      const input = 'input' in parsed ? parsed.input : call.input;
      return canApprove(approver, input, contextOf({ state: run, call, neighbours }, bounds));
    }).result.catch((err) => {
      engine.log.warn({ err, ...logFields({ state: run, call }) }, 'canApprove failed');
      throw new RequestRefused('unavailable', 'It could not be checked whether this person may decide. Try again.');
    });
    if (allowed !== true) throw new RequestRefused('forbidden', 'This person may not decide this approval.');
  }
}
