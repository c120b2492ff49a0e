import { permissionsOf, ROLES, type SessionView } from '@readback/core';
import { z } from 'zod';
import { describing, named, textOrNull } from './named.ts';

export const signInSchema = named('SignIn', z.strictObject({ keys: z.array(z.string()).min(1).max(8) }));

const identity = z.object({
  id: z.string().describe('Sent as `X-Readback-Identity`.'),
  name: z.string().describe('The `actor.id` of its decisions and resolutions.'),
  role: z.enum(ROLES),
  tenant: textOrNull,
  permissions: z.array(z.enum(ROLES.flatMap(permissionsOf))),
});

export const sessionSchema = describing<SessionView>()(
  'Session',
  z.object({ identities: z.array(identity), csrfToken: z.string().describe('Sent as `X-CSRF-Token`.') }),
);

export const signedOutSchema = named('SignedOut', z.object({ ended: z.boolean() }));
