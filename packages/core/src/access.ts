// Who may do what.
import { RequestRefused } from './errors.ts';

export const ROLES = ['submitter', 'approver', 'operator'] as const;

export type Role = (typeof ROLES)[number];

export interface ApiKey {
  id: string;
  name: string;
  role: Role;
  /** Null for an operator key that spans tenants. */
  tenant: string | null;
  createdAt: string;
  expiresAt: string | null;
  revokedAt: string | null;
}

/** Who is asking. Code that holds the database's address has no key, and may do anything. */
export interface Caller {
  /** Null spans all tenants. */
  tenant: string | null;
  key?: Pick<ApiKey, 'id' | 'name' | 'role'>;
}

const ALLOWED = {
  'start or continue a run': ['submitter'],
  'cancel a run': ['submitter', 'operator'],
  'retry a run': ['operator'],
  'erase a run': ['operator'],
  'read the log of actions': ['operator'],
  'decide an approval': ['approver'],
  'resolve or recheck an operation': ['operator'],
  'pause or resume': ['operator'],
  'see the fleet': ['operator'],
  'send a webhook again': ['operator'],
} as const satisfies Record<string, Role[]>;

export type Permission = keyof typeof ALLOWED;

export function requireRole({ key }: Caller, action: Permission): void {
  const roles: readonly Role[] = ALLOWED[action];
  if (key && !roles.includes(key.role)) {
    throw new RequestRefused('forbidden', `It takes a key of role ${roles.join(' or ')} to ${action}.`);
  }
}

export const permissionsOf = (role: Role): Permission[] =>
  Object.entries<readonly Role[]>(ALLOWED).flatMap(([action, roles]) =>
    roles.includes(role) ? (action as Permission) : [],
  );

export const maySee = (caller: Caller, tenant: string): boolean => caller.tenant === null || caller.tenant === tenant;
