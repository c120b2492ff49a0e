import {
  actorSchema,
  CALL_STATUSES,
  type Call,
  type Caller,
  type Draft,
  LIMITS,
  MASKED,
  type OperationView,
  type Origin,
  operationView,
  parseRequest,
  requestProbe,
  requireRole,
  resolveOperation as resolve,
  resourceKey,
} from '@readback/core';
import {
  type CallAddress,
  findTenantsWithOperations,
  listCalls,
  type PageRequest,
  type StoredRun,
} from '@readback/ledger';
import { z } from 'zod';
import type { Engine } from '../engine.ts';
import { watchRun } from '../store/watch.ts';
import { type FoundCall, findCall, idSchema, listPage, loadCall, type Page, pageSchema } from './access.ts';
import { maskFor } from './mask.ts';
import { periodFields, windowOf } from './period.ts';
import type { Wait } from './runs.ts';

export const operationFilterSchema = pageSchema.extend({
  status: z.enum(CALL_STATUSES).optional(),
  run: idSchema.optional(),
  tool: z.string().optional(),
  version: z.string().optional().describe('The version of the tool that began the write.'),
  resource: z.string().optional().describe("The whole name that the tool's `resource` gave, such as order:A1."),
  ...periodFields,
});

export const resolutionSchema = z.strictObject({
  outcome: z.enum(['applied', 'not_applied']),
  actor: actorSchema,
  reason: z.string().trim().min(1, 'must say how the outcome was established').max(LIMITS.sentenceChars),
});

export type OperationFilter = z.input<typeof operationFilterSchema>;
export type Resolution = z.input<typeof resolutionSchema>;

function show(engine: Engine, caller: Caller, { run, call }: FoundCall): OperationView {
  const { state } = maskFor(engine, caller, run);
  return operationView(state, state.calls[call.index] as Call);
}

/** The ledger keeps a digest of the tenant and the resource, which outlasts erasure. A null tenant spans all. */
async function resourceKeys({ ledger }: Engine, tenant: string | null, resource: string): Promise<string[]> {
  const tenants = tenant === null ? await findTenantsWithOperations(ledger) : [tenant];
  return tenants.map((each) => resourceKey({ tenant: each } as Origin, { tool: '', resource }));
}

export async function listOperations(
  engine: Engine,
  caller: Caller,
  query: unknown = {},
): Promise<Page<OperationView>> {
  const filter = parseRequest(operationFilterSchema, query);
  const { status, run, tool, version, resource } = filter;
  const window = windowOf(filter, engine.runs.clock.now());

  async function find(request: PageRequest): Promise<CallAddress[]> {
    const keys = resource === undefined ? undefined : await resourceKeys(engine, request.tenant, resource);
    const filters = { status, tool, run_id: run, tool_version: version, resource_key: keys };
    return listCalls(engine.ledger, 'operations', { ...request, ...window.ids }, filters);
  }

  // To find an operation by a name that is masked would tell the caller that it guessed right.
  const confirmsGuess = (shown: OperationView): boolean =>
    resource !== undefined && shown.resource !== resource && shown.resource?.includes(MASKED) === true;

  return listPage(
    caller,
    filter,
    find,
    async (address) => show(engine, caller, await loadCall(engine, address)),
    (operation) => window.has(operation.id, operation.sentAt) && !confirmsGuess(operation),
  );
}

export async function getOperation(engine: Engine, caller: Caller, id: string): Promise<OperationView> {
  return show(engine, caller, await findCall(engine, caller, 'operation', id));
}

async function findToChange(engine: Engine, caller: Caller, id: string): Promise<FoundCall> {
  const found = await findCall(engine, caller, 'operation', id);
  requireRole(caller, 'resolve or recheck an operation');
  return found;
}

async function change(
  { committer }: Engine,
  { run, call }: FoundCall,
  transition: (draft: Draft, index: number) => void,
): Promise<FoundCall> {
  const applied = await committer.apply(run.origin.id, (draft) => transition(draft, call.index), run.version);
  return { run: applied.run, call };
}

export async function resolveOperation(
  engine: Engine,
  caller: Caller,
  id: string,
  body: unknown,
): Promise<OperationView> {
  const found = await findToChange(engine, caller, id);
  const { outcome, actor, reason } = parseRequest(resolutionSchema, body);
  const by = { actorId: actor.id, keyId: caller.key?.id ?? null, reason };
  return show(engine, caller, await change(engine, found, (draft, index) => resolve(draft, index, outcome, by)));
}

/** Has a reconciler ask the destination again, past the horizon too. A wait ends with that finding. */
export async function recheckOperation(
  engine: Engine,
  caller: Caller,
  id: string,
  { waitMs = 0, signal }: Wait = {},
): Promise<OperationView> {
  const { run, call } = await change(engine, await findToChange(engine, caller, id), requestProbe);
  const wasAsked = ({ calls }: StoredRun): boolean => !calls[call.index]?.step;
  return show(engine, caller, { run: await watchRun(engine.runs, run, wasAsked, { ms: waitMs, signal }), call });
}
