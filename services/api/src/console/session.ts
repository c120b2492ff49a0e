// The console's sign-in. These routes serve the console alone, so /openapi.json leaves them out.
import { type Identity, invalidRequest, parseRequest, type SessionView } from '@readback/core';
import { SESSION_MS, type Sessions } from '@readback/engine';
import { Hono } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { timingSafeEqual } from 'hono/utils/buffer';
import { z } from 'zod';
import { readBody } from '../body.ts';
import type { ApiContext, ApiEnv } from '../context.ts';
import { problem } from '../problem.ts';

export const CSRF_HEADER = 'X-CSRF-Token';
const IDENTITY_HEADER = 'X-Readback-Identity';

/** Anyone can send it, so it is kept small. */
const SIGN_IN_BYTES = 4_096;
const signInSchema = z.strictObject({ keys: z.array(z.string()).min(1).max(8) });

export const signedOut = (): Response =>
  problem('unauthenticated', 'You are not signed in, or your sign-in has ended.');

/** A browser sends a cookie to every port of its host. */
const cookieName = async (sessions: Sessions): Promise<string> => `readback_${await sessions.realm()}`;

const tokenOf = async (c: ApiContext, sessions: Sessions): Promise<string> =>
  getCookie(c, await cookieName(sessions)) ?? '';

/** Another site can have the cookie sent, but can neither learn the token nor set a header. */
async function provenSession(c: ApiContext, sessions: Sessions): Promise<SessionView | null> {
  const session = await sessions.find(await tokenOf(c, sessions));
  return session && (await timingSafeEqual(session.csrfToken, c.req.header(CSRF_HEADER) ?? '')) ? session : null;
}

export async function identityOfRequest(c: ApiContext, sessions: Sessions): Promise<Identity | undefined> {
  return (await provenSession(c, sessions))?.identities.find(({ id }) => id === c.req.header(IDENTITY_HEADER));
}

export function sessionRoutes(sessions: Sessions): Hono<ApiEnv> {
  return new Hono<ApiEnv>()
    .post('/', async (c) => {
      // No form can send this type, and another site's script is not allowed to.
      if (!/^application\/json *(;|$)/i.test(c.req.header('Content-Type') ?? '')) {
        throw invalidRequest('Send the keys as application/json.');
      }
      const token = await sessions.begin(parseRequest(signInSchema, await readBody(c, SIGN_IN_BYTES)).keys);
      if (!token) return problem('unauthenticated', 'This API key is unknown, expired or revoked.');
      await sessions.end(await tokenOf(c, sessions));
      setCookie(c, await cookieName(sessions), token, {
        httpOnly: true,
        sameSite: 'Strict',
        secure: c.req.header('Origin')?.startsWith('https:'),
        maxAge: SESSION_MS / 1_000,
        // The browser then scopes it to /v1, under whatever prefix a proxy adds.
        path: undefined,
      });
      return c.json(await sessions.find(token));
    })
    .get('/', async (c) => {
      const session = await sessions.find(await tokenOf(c, sessions));
      return session ? c.json(session) : signedOut();
    })
    .post('/end', async (c) => {
      if (!(await provenSession(c, sessions))) return signedOut();
      await sessions.end(await tokenOf(c, sessions));
      return c.json({ ended: true });
    });
}
