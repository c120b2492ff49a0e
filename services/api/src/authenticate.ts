import { isDeepStrictEqual } from 'node:util';
import { RequestRefused } from '@readback/core';
import { deskFor, type Engine, keyChecker, refuseIfUnreachable, type Sessions } from '@readback/engine';
import type { MiddlewareHandler } from 'hono';
import { CSRF_HEADER, identityOfRequest, signedOut } from './console/session.ts';
import type { ApiContext, ApiEnv } from './context.ts';
import { challenge } from './problem.ts';

/** Gives the routes the desk of the request's key. It runs before any of the body is read. */
export function authenticate(engine: Engine, sessions: Sessions): MiddlewareHandler<ApiEnv> {
  const findKey = keyChecker(engine);
  return async (c, next) => {
    const secret = c.req.header('Authorization')?.match(/^Bearer +(\S+)$/i)?.[1];
    if (!secret && c.req.header(CSRF_HEADER) !== undefined) {
      const key = await identityOfRequest(c, sessions);
      if (!key) return signedOut();
      c.set('desk', deskFor(engine, { tenant: key.tenant, key }));
      c.set('isKeyLive', async () => (await identityOfRequest(c, sessions)) !== undefined);
      c.set('person', key.name);
      return next();
    }
    if (!secret) return challenge('Send an API key in the header "Authorization: Bearer KEY".');
    const key = await findKey(secret).catch(refuseIfUnreachable);
    if (!key) return challenge('This API key is unknown or revoked.', 'invalid_token');
    c.set('desk', deskFor(engine, { tenant: key.tenant, key }));
    c.set('isKeyLive', async () => (await findKey(secret)) !== null);
    return next();
  };
}

/** A key vouches for the actor that it names. Someone who is signed in is the actor, and can name no other. */
export function inOwnName<Body>({ var: { person } }: ApiContext, body: Body): Body {
  if (person === undefined || isDeepStrictEqual(Object(body).actor, { id: person })) return body;
  throw new RequestRefused('forbidden', "When signed in, the actor is the key's name, with no claims.");
}
