import { type ApiKey, type Permission, permissionsOf } from '../access.ts';

/** A key that a browser has signed in with. */
export interface Identity extends Pick<ApiKey, 'id' | 'name' | 'role' | 'tenant'> {
  permissions: Permission[];
}

export interface SessionView {
  identities: Identity[];
  csrfToken: string;
}

export function identityOf({ id, name, role, tenant }: ApiKey): Identity {
  return { id, name, role, tenant, permissions: permissionsOf(role) };
}
