// Sign-ins to the console. A session is a random token that stands for one or more API keys.
import { randomBytes } from 'node:crypto';
import { digestText, identityOf, type SessionView } from '@readback/core';
import { deleteSession, findLiveKeys, findSessionKeys, identifyLedger, insertSession } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { refuseIfUnreachable } from './desk.ts';

export const SESSION_MS = 12 * 3_600_000;

export interface Sessions {
  /** Sets this ledger's sessions apart from those of another on the same host. */
  realm(): Promise<string>;
  /** Gives the token, or null unless every key is live. */
  begin(secrets: string[]): Promise<string | null>;
  /** Nothing is cached, so a revoked key drops out at once. Null when no key is left. */
  find(token: string): Promise<SessionView | null>;
  end(token: string): Promise<void>;
}

export function sessionsOf({ ledger }: Engine): Sessions {
  let realm: string | undefined;
  return {
    async realm() {
      realm ??= digestText(await identifyLedger(ledger).catch(refuseIfUnreachable))
        .replace(/\W/g, '')
        .slice(-8);
      return realm;
    },
    async begin(secrets) {
      const keys = await findLiveKeys(ledger, secrets.map(digestText)).catch(refuseIfUnreachable);
      const ids = keys.flatMap((key) => key?.id ?? []);
      if (ids.length < secrets.length) return null;
      const token = randomBytes(32).toString('base64url');
      await insertSession(ledger, digestText(token), ids, SESSION_MS).catch(refuseIfUnreachable);
      return token;
    },
    async find(token) {
      const keys = await findSessionKeys(ledger, digestText(token)).catch(refuseIfUnreachable);
      return keys.length === 0 ? null : { identities: keys.map(identityOf), csrfToken: digestText(`csrf ${token}`) };
    },
    end: (token) => deleteSession(ledger, digestText(token)).catch(refuseIfUnreachable),
  };
}
