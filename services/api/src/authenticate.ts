import { deskFor, type Engine, keyChecker, refuseIfUnreachable } from '@readback/engine';
import type { MiddlewareHandler } from 'hono';
import type { ApiEnv } from './context.ts';
import { problem } from './problem.ts';

const CHALLENGE = 'Bearer realm="readback"';

function challenge(detail: string, header: string): Response {
  return problem('unauthenticated', detail, { headers: { 'WWW-Authenticate': header } });
}

/** Gives the routes the desk of the request's key. It runs before any of the body is read. */
export function authenticate(engine: Engine): MiddlewareHandler<ApiEnv> {
  const findKey = keyChecker(engine);
  return async (c, next) => {
    const secret = c.req.header('Authorization')?.match(/^Bearer +(\S+)$/i)?.[1];
    if (!secret) return challenge('Send an API key in the header "Authorization: Bearer KEY".', CHALLENGE);
    const key = await findKey(secret).catch(refuseIfUnreachable);
    if (!key) return challenge('This API key is unknown or revoked.', `${CHALLENGE}, error="invalid_token"`);
    c.set('desk', deskFor(engine, { tenant: key.tenant, key }));
    c.set('isKeyLive', async () => (await findKey(secret)) !== null);
    return next();
  };
}
