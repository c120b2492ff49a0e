// How each action is described in the log, from the arguments that it was asked with.
import {
  type ActionName,
  type Caller,
  maySee,
  type Permission,
  parseRequest,
  pauseScope,
  requireRole,
} from '@readback/core';
import type { z } from 'zod';
import { findCall, findRun } from '../desk/access.ts';
import { decisionSchema } from '../desk/approvals.ts';
import { deadFilterSchema, getDelivery } from '../desk/deliveries.ts';
import { pauseSchema, pauseTargetOf } from '../desk/fleet.ts';
import { resolutionSchema } from '../desk/operations.ts';
import type { Wait } from '../desk/runs.ts';
import type { Engine } from '../engine.ts';
import type { Deed, Explained, Target } from './actions.ts';

/** It throws for an object that the caller may not see, so no tenant can add to another's log. */
export type Describe<Rest extends unknown[]> = (engine: Engine, caller: Caller, ...rest: Rest) => Promise<Deed>;

export const runTarget = ({ id, tenant }: { id: string; tenant: string }): Target => ({
  object: { type: 'run', id },
  tenant,
  runId: id,
});

/** A body that cannot be read describes no deed. A caller of the wrong role is still told of that before all else. */
function parseBody<Schema extends z.ZodType>(
  caller: Caller,
  permission: Permission,
  schema: Schema,
  body: unknown,
): z.output<Schema> {
  try {
    return parseRequest(schema, body);
  } catch (refusal) {
    requireRole(caller, permission);
    throw refusal;
  }
}

export function onRun(action: ActionName): Describe<[id: string, options?: Wait & Explained]> {
  return async (engine, caller, id, options) => {
    return { action, ...runTarget((await findRun(engine, caller, id)).origin), reason: options?.reason };
  };
}

async function callTarget(engine: Engine, caller: Caller, type: 'approval' | 'operation', id: string): Promise<Target> {
  const { run, call } = await findCall(engine, caller, type, id);
  return { ...runTarget(run.origin), object: { type, id: call[type]?.id ?? id } };
}

export const onDecision: Describe<[id: string, body: unknown]> = async (engine, caller, id, body) => {
  const target = await callTarget(engine, caller, 'approval', id);
  const { decision, actor, reason } = parseBody(caller, 'decide an approval', decisionSchema, body);
  return { action: decision, ...target, actor, reason };
};

export const onResolution: Describe<[id: string, body: unknown]> = async (engine, caller, id, body) => {
  const target = await callTarget(engine, caller, 'operation', id);
  const { actor, reason } = parseBody(caller, 'resolve or recheck an operation', resolutionSchema, body);
  return { action: 'resolve', ...target, actor, reason };
};

export const onRecheck: Describe<[id: string, options?: Wait & Explained]> = async (engine, caller, id, options) => {
  return { action: 'recheck', ...(await callTarget(engine, caller, 'operation', id)), reason: options?.reason };
};

export const onRedelivery: Describe<[id: string, options?: Explained]> = async (engine, caller, asked, options) => {
  const { id, tenant, runId } = await getDelivery(engine, caller, asked);
  return { action: 'redeliver', object: { type: 'delivery', id }, tenant, runId, reason: options?.reason };
};

/** Whose log gets an action that names a tenant, or none. */
function tenantFor(caller: Caller, named: string | undefined): string | null {
  return named !== undefined && maySee(caller, named) ? named : caller.tenant;
}

export const onDead: Describe<[filter?: unknown, options?: Explained]> = async (_engine, caller, filter, options) => {
  const tenant = tenantFor(caller, parseRequest(deadFilterSchema, filter ?? {}).tenant);
  return {
    action: 'redeliver',
    object: { type: 'delivery', id: 'dead' },
    tenant,
    runId: null,
    reason: options?.reason,
  };
};

export function onPause(action: 'pause' | 'resume'): Describe<[body: unknown]> {
  return async (_engine, caller, body) => {
    const request = parseBody(caller, 'pause or resume', pauseSchema, body);
    const { tenant, reason } = request;
    const id = pauseScope(pauseTargetOf(request));
    return { action, object: { type: 'pause', id }, tenant: tenantFor(caller, tenant), runId: null, reason };
  };
}
