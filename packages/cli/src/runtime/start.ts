// The one place that wires the services together.
import { type ApiKey, type Config, type Logger, readyCatalogue, SetupError } from '@readback/core';
import {
  checkHealth,
  createKey,
  type Desk,
  deskFor,
  type Engine,
  listKeys,
  type NewKey,
  openEngine,
  type ReconcileReport,
  reconcileNow,
  revokeKey,
  type Service,
  type Storage,
  startAdmitter,
  startHeartbeat,
  startIntake,
  startRetention,
  startSchedules,
  startSweep,
  startWebhooks,
} from '@readback/engine';
import { startReconciler } from '@readback/reconciler';
import { startToolWorkers } from '@readback/tool-worker';
import { createLogger, withoutErrorMessages } from './logger.ts';

export const PROCESS_ROLES = ['api', 'turn', 'tool', 'reconciler'] as const;

export type ProcessRole = (typeof PROCESS_ROLES)[number];

export type StartOptions = Storage & {
  /** All by default. With none, the process can still submit, inspect and decide. */
  roles?: readonly ProcessRole[];
  /** The tools that the `tool` role runs. All by default. */
  tools?: readonly string[];
  /** Serves the health routes, and with the `api` role the API. 0 takes a free port. */
  port?: number;
  /** Loopback by default. */
  host?: string;
  logger?: Logger;
};

/** Its own desk spans all tenants. To submit a run, name one with `tenant`. */
export interface Readback extends Desk, AsyncDisposable {
  /** Null when no port was given. */
  url: string | null;
  /** The desk of one tenant, from which no other's runs can be seen. */
  tenant(name: string): Desk;
  keys: {
    create(key: NewKey): Promise<ApiKey & { secret: string }>;
    list(): Promise<ApiKey[]>;
    revoke(id: string): Promise<ApiKey>;
  };
  /** Asks now about every write that is not final, and counts those that still are not. */
  reconcile(options?: { waitMs?: number }): Promise<ReconcileReport>;
  /** Whether the database and the queues answer now. */
  health(): Promise<{ ledger: boolean; queues: boolean }>;
  /** Takes no new work, and finishes or hands over the rest within `shutdownGraceMs`. */
  stop(): Promise<void>;
}

const DEFAULT_RECONCILE_WAIT_MS = 120_000;

export async function start(config: Config, options: StartOptions): Promise<Readback> {
  return (await startWithEngine(config, options)).readback;
}

export async function startWithEngine(
  config: Config,
  options: StartOptions,
): Promise<{ readback: Readback; engine: Engine }> {
  const { roles = PROCESS_ROLES, logger = createLogger() } = options;
  const unknown = roles.find((role) => !PROCESS_ROLES.includes(role));
  if (unknown) throw new SetupError(`There is no role "${unknown}", so choose from ${PROCESS_ROLES.join(', ')}.`);
  if (!('embedded' in options ? options.embedded : options.databaseUrl)) {
    throw new SetupError('There is no database to use, so give databaseUrl or embedded.');
  }

  const engine = await openEngine(readyCatalogue(config), options, withoutErrorMessages(logger));
  const services: Service[] = [];
  let stopping: Promise<void> | undefined;
  function stop(): Promise<void> {
    stopping ??= Promise.allSettled(services.map((service) => service.stop())).then(engine.close);
    return stopping;
  }

  try {
    const url = await startServices(engine, roles, options, services);
    const readback: Readback = {
      ...deskFor(engine, { tenant: null }),
      url,
      // Null would span tenants, and a caller's missing value must never do that.
      tenant: (name) => deskFor(engine, { tenant: name ?? '' }),
      keys: {
        create: (key) => createKey(engine, key),
        list: () => listKeys(engine),
        revoke: (id) => revokeKey(engine, id),
      },
      async reconcile({ waitMs = DEFAULT_RECONCILE_WAIT_MS } = {}) {
        const helpers = [startReconciler(engine, { scheduled: false }), startSweep(engine)];
        return reconcileNow(engine, waitMs).finally(() => Promise.all(helpers.map((helper) => helper.stop())));
      },
      health: () => checkHealth(engine),
      stop,
      [Symbol.asyncDispose]: stop,
    };
    return { readback, engine };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The model's SDK and the HTTP server are loaded by the roles that use them. */
async function startServices(
  engine: Engine,
  roles: readonly ProcessRole[],
  { tools, port, host = '127.0.0.1' }: StartOptions,
  services: Service[],
): Promise<string | null> {
  // Before any run can end, so that the ledger knows who is to be told.
  if (roles.length > 0) services.push(await startWebhooks(engine, { sends: roles.includes('reconciler') }));
  let url: string | null = null;
  if (port !== undefined) {
    const { startHttp } = await import('@readback/api');
    const http = await startHttp(engine, { port, host, api: roles.includes('api') });
    services.push(http);
    url = http.url;
  }
  if (roles.includes('api')) services.push(startIntake(engine));
  if (roles.includes('turn')) {
    services.push((await import('@readback/turn-worker')).startTurnWorker(engine), startAdmitter(engine));
  }
  if (roles.includes('tool')) services.push(startToolWorkers(engine, tools));
  if (roles.includes('reconciler'))
    services.push(startReconciler(engine), startSchedules(engine), startRetention(engine));
  if (roles.length > 0) {
    services.push(startSweep(engine));
    services.push(await startHeartbeat(engine, roles, tools));
  }
  return url;
}
