import type { HttpBindings } from '@hono/node-server';
import type { Desk } from '@readback/engine';
import type { Context } from 'hono';

export interface ApiEnv {
  Bindings: HttpBindings;
  Variables: {
    /** Scoped to the tenant and role of the request's key. */
    desk: Desk;
    /** Asks the ledger again, for a response that lasts. */
    isKeyLive: () => Promise<boolean>;
    /** The name of the key, when the request comes from the console. */
    person: string | undefined;
    /** Aborts when the process begins to stop. */
    stopping: AbortSignal;
  };
}

export type ApiContext = Context<ApiEnv>;
