// The console's sign-in.
import { type Identity, invalidRequest, parseRequest, type SessionView } from '@readback/core';
import { SESSION_MS, type Sessions } from '@readback/engine';
import { getCookie, setCookie } from 'hono/cookie';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { ApiContext } from '../context.ts';
import { challenge } from '../problem.ts';
import { type Route, route } from '../route.ts';
import { sessionSchema, signedOutSchema, signInSchema } from '../schemas/session.ts';

export const CSRF_HEADER = 'X-CSRF-Token';
export const IDENTITY_HEADER = 'X-Readback-Identity';

const PROBLEMS = ['unauthenticated', 'internal_error', 'unavailable'] as const;
const PROBLEMS_OF_POST = [...PROBLEMS, 'invalid_request', 'body_too_large'] as const;

export const signedOut = (): Response => challenge('You are not signed in, or your sign-in has ended.');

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

export const sessionRoutes = (sessions: Sessions): Route[] => [
  route({
    name: 'signIn',
    method: 'POST',
    path: '/v1/session',
    summary: 'Exchange API keys for a cookie, in place of any that the browser has',
    roles: 'no key',
    body: signInSchema,
    reply: sessionSchema,
    statuses: { 200: 'Its identities are in the order of the keys.' },
    replyHeaders: { 'Set-Cookie': 'A random token, for 12 hours.' },
    problems: PROBLEMS_OF_POST,
    async handle({ c, body }) {
      // No form can send this type, and another site's script is not allowed to.
      if (!/^application\/json *(;|$)/i.test(c.req.header('Content-Type') ?? '')) {
        throw invalidRequest('Send the keys as application/json.');
      }
      const token = await sessions.begin(parseRequest(signInSchema, body).keys);
      const session = token && (await sessions.find(token));
      if (!session) return challenge('This API key is unknown, expired or revoked.');
      await sessions.end(await tokenOf(c, sessions));
      setCookie(c, await cookieName(sessions), token, {
        httpOnly: true,
        sameSite: 'Strict',
        secure: c.req.header('Origin')?.startsWith('https:'),
        maxAge: SESSION_MS / 1_000,
        // The browser then scopes it to /v1, under whatever prefix a proxy adds.
        path: undefined,
      });
      return session;
    },
  }),
  route({
    name: 'getSession',
    method: 'GET',
    path: '/v1/session',
    summary: 'Read who is signed in',
    roles: 'no key',
    proofs: ['cookie'],
    reply: sessionSchema,
    statuses: { 200: 'It has the identities whose keys are still live.' },
    problems: PROBLEMS,
    handle: async ({ c }) => (await sessions.find(await tokenOf(c, sessions))) ?? signedOut(),
  }),
  route({
    name: 'signOut',
    method: 'POST',
    path: '/v1/session/end',
    summary: 'Sign out',
    roles: 'no key',
    proofs: ['cookie', 'csrfToken'],
    reply: signedOutSchema,
    statuses: { 200: 'The cookie is of no more use.' },
    problems: PROBLEMS_OF_POST,
    async handle({ c }) {
      if (!(await provenSession(c, sessions))) return signedOut();
      await sessions.end(await tokenOf(c, sessions));
      return { ended: true };
    },
  }),
];
