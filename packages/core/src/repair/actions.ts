// The log of what people did to runs, writes, keys and the fleet.

export const ACTIONS = [
  'cancel',
  'retry',
  'erase',
  'approve',
  'deny',
  'resolve',
  'recheck',
  'redeliver',
  'pause',
  'resume',
  'create_key',
  'revoke_key',
] as const;

export type ActionName = (typeof ACTIONS)[number];

export const ACTION_OBJECTS = ['run', 'approval', 'operation', 'delivery', 'pause', 'key'] as const;
export const ACTION_CHANNELS = ['key', 'cli', 'library'] as const;
export const ACTION_OUTCOMES = ['started', 'done', 'refused'] as const;

export interface ActionView {
  id: string;
  at: string;
  action: ActionName;
  /** `id` is `dead` for all dead deliveries, and for a pause it names the scope. */
  object: { type: (typeof ACTION_OBJECTS)[number]; id: string };
  /** Null when the action spans tenants. */
  tenant: string | null;
  runId: string | null;
  /** `name` is the key's, or the operating system's name for the user of the command line. */
  by: { via: (typeof ACTION_CHANNELS)[number]; keyId: string | null; name: string | null };
  /** The person that the caller vouched for. */
  actor: { id: string } | null;
  reason: string | null;
  /** One that stays `started` was interrupted, and may or may not have taken effect. */
  outcome: (typeof ACTION_OUTCOMES)[number];
}
