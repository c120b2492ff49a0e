import { randomBytes } from 'node:crypto';
import {
  type ActionName,
  type ApiKey,
  type Caller,
  digestText,
  expirySchema,
  identifier,
  invalidRequest,
  parseRequest,
  RequestRefused,
  ROLES,
} from '@readback/core';
import * as ledger from '@readback/ledger';
import { v7 as newId } from 'uuid';
import { z } from 'zod';
import type { Engine } from '../engine.ts';
import { type Deed, recorded } from '../repair/actions.ts';
import { batched } from '../store/batched.ts';
import { idSchema } from './access.ts';

const newKeySchema = z
  .strictObject({
    name: identifier,
    role: z.enum(ROLES),
    tenant: identifier.nullable(),
    expires: expirySchema.optional(),
  })
  .refine(({ role, tenant }) => tenant !== null || role === 'operator', 'A key that spans tenants must be an operator');

export type NewKey = z.input<typeof newKeySchema>;

/** Keys are managed by whoever holds the database's address, and never by another key. */
const KEYLESS: Caller = { tenant: null };

function onKey(action: ActionName, { id, tenant }: Pick<ApiKey, 'id' | 'tenant'>): Deed {
  return { action, object: { type: 'key', id }, tenant, runId: null };
}

/** The secret is 256 random bits, so a fast hash is enough to keep it out of the ledger. */
export async function createKey(engine: Engine, request: NewKey): Promise<ApiKey & { secret: string }> {
  const { expires, ...fields } = parseRequest(newKeySchema, request);
  if (expires && 'at' in expires && expires.at <= engine.runs.clock.now()) {
    throw invalidRequest('expires: that time has passed.');
  }
  const secret = `rb_${randomBytes(32).toString('base64url')}`;
  const row = { ...fields, id: newId(), digest: digestText(secret) };
  const insert = (): Promise<ApiKey> => ledger.insertKey(engine.ledger, row, expires);
  return { ...(await recorded(engine, KEYLESS, onKey('create_key', row), insert)), secret };
}

export const listKeys = (engine: Engine): Promise<ApiKey[]> => ledger.listKeys(engine.ledger);

export async function revokeKey(engine: Engine, id: string): Promise<ApiKey> {
  const key = idSchema.safeParse(id).success && (await ledger.findKey(engine.ledger, id));
  if (!key) throw new RequestRefused('not_found', 'There is no such key.');
  return recorded(engine, KEYLESS, onKey('revoke_key', key), () => ledger.revokeKey(engine.ledger, id));
}

/** Nothing is cached, so a revoked or expired key stops working at once. */
export function keyChecker(engine: Engine): (secret: string) => Promise<ApiKey | null> {
  const find = batched((digests: readonly string[]) => ledger.findLiveKeys(engine.ledger, digests));
  return (secret) => find(digestText(secret));
}
