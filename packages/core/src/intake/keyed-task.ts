// A task that names its own tenant and idempotency key, as one does when no API key or header can.
import { z } from 'zod';
import type { IntakeQueue } from '../definitions/intake.ts';
import { RequestRefused } from '../errors.ts';
import { isRecord } from '../json.ts';
import type { CheckedTask } from '../run/submission.ts';
import { identifier, invalidRequest, parseRequest, scopeSchema, type Task, taskSchema } from '../run/task.ts';
import { parseJsonText } from './json-text.ts';

export interface UpstreamTask extends Task {
  tenant: string;
  /** The same task with the same key gives the same run, within the tenant. */
  idempotencyKey: string;
}

/** The data of a job on an intake queue. */
export interface IntakeJob extends UpstreamTask {
  version: 1;
}

/** What such a job completes with. */
export interface IntakeResult {
  runId: string;
  created: boolean;
}

export interface KeyedTask {
  tenant: string;
  idempotencyKey: string;
  task: CheckedTask;
}

const keyedScopeSchema = scopeSchema.extend({ idempotencyKey: identifier });
const versionSchema = z.object({ version: z.literal(1, 'must be 1, the version that this Readback reads') });

export function fieldsOf(body: unknown): Record<string, unknown> {
  if (!isRecord(body)) throw invalidRequest('A task must be an object.');
  return body;
}

export function parseKeyedTask(body: unknown): KeyedTask {
  const { tenant, idempotencyKey, ...task } = fieldsOf(body);
  return { ...parseRequest(keyedScopeSchema, { tenant, idempotencyKey }), task: parseRequest(taskSchema, task) };
}

export function parseIntakeJob(json: string, { queue, tenants }: IntakeQueue): KeyedTask {
  const { version, ...body } = fieldsOf(parseJsonText(json, "The job's data"));
  parseRequest(versionSchema, { version });
  const keyed = parseKeyedTask(body);
  if (tenants === '*' || tenants.includes(keyed.tenant)) return keyed;
  throw new RequestRefused('forbidden', `The queue "${queue}" may not speak for ${JSON.stringify(keyed.tenant)}.`);
}

/** Any other failure says nothing against the task, which may be sent again as it is. */
export function isFinalRefusal(error: unknown): error is RequestRefused {
  return error instanceof RequestRefused && error.code !== 'unavailable' && error.code !== 'rate_limited';
}
