import { randomBytes } from 'node:crypto';
import { type ApiKey, digestText, identifier, parseRequest, RequestRefused, ROLES } from '@readback/core';
import * as ledger from '@readback/ledger';
import { v7 as newId } from 'uuid';
import { z } from 'zod';
import type { Engine } from '../engine.ts';
import { batched } from '../store/batched.ts';
import { idSchema } from './access.ts';

const newKeySchema = z
  .strictObject({ name: identifier, role: z.enum(ROLES), tenant: identifier.nullable() })
  .refine(({ role, tenant }) => tenant !== null || role === 'operator', 'A key that spans tenants must be an operator');

export type NewKey = z.input<typeof newKeySchema>;

/** The secret is 256 random bits, so a fast hash is enough to keep it out of the ledger. */
export async function createKey(engine: Engine, request: NewKey): Promise<ApiKey & { secret: string }> {
  const fields = parseRequest(newKeySchema, request);
  const secret = `rb_${randomBytes(32).toString('base64url')}`;
  return { ...(await ledger.insertKey(engine.ledger, { ...fields, id: newId(), digest: digestText(secret) })), secret };
}

export const listKeys = (engine: Engine): Promise<ApiKey[]> => ledger.listKeys(engine.ledger);

export async function revokeKey(engine: Engine, id: string): Promise<ApiKey> {
  const key = idSchema.safeParse(id).success && (await ledger.revokeKey(engine.ledger, id));
  if (!key) throw new RequestRefused('not_found', 'There is no such key.');
  return key;
}

/** Nothing is cached, so a revoked key stops working at once. */
export function keyChecker(engine: Engine): (secret: string) => Promise<ApiKey | null> {
  const find = batched((digests: readonly string[]) => ledger.findLiveKeys(engine.ledger, digests));
  return (secret) => find(digestText(secret));
}
