// What the two example destinations have in common. They know nothing of Readback.
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';

export interface ServiceOptions {
  /** A free port by default. */
  port?: number;
  /** A JSON file to keep the data in. Without one it is kept in memory. */
  file?: string;
}

export interface Service<Data> {
  url: string;
  data: Data;
  /** The idempotency key of each write request that arrived, applied or not. */
  writeRequests: string[];
  /** The next write is handled, and its connection then dropped without a reply. */
  loseNextReply(): void;
  /** Each request waits for this, and gets a 503 if it gives false. */
  admits(path: string): boolean | Promise<boolean>;
  close(): Promise<void>;
}

const STATUS = { not_found: 404, conflict: 409, rejected: 422 } as const;

/** Ends the request with the promise that it changed nothing. */
export function refuse(refused: keyof typeof STATUS, message: string): never {
  throw new HTTPException(STATUS[refused], { res: Response.json({ refused, message }) });
}

export function valid<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  return parsed.success ? parsed.data : refuse('rejected', z.prettifyError(parsed.error));
}

export const bodyOf = (c: Context): Promise<unknown> => c.req.json().catch(() => refuse('rejected', 'Send JSON.'));

export const keyOf = (c: Context): string =>
  c.req.header('idempotency-key') || refuse('rejected', 'Send an Idempotency-Key.');

/** The calling tenant's rows. A real service takes the tenant from a credential. */
export function ownRows<Row extends { tenant: string }>(c: Context, rows: Row[]): Row[] {
  return rows.filter((row) => encodeURIComponent(row.tenant) === c.req.header('x-tenant'));
}

function save(file: string, data: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(data, null, 2));
  renameSync(`${file}.new`, file);
}

export async function startService<Data>(
  seed: Data,
  routes: (data: Data) => Hono,
  { port = 0, file }: ServiceOptions,
): Promise<Service<Data>> {
  const data: Data = file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : structuredClone(seed);
  const writeRequests: string[] = [];
  let losesReply = false;

  const app = new Hono<{ Bindings: HttpBindings }>()
    .use(async (c, next) => ((await service.admits(c.req.path)) ? next() : c.body(null, 503)))
    .post('*', async (c, next) => {
      writeRequests.push(c.req.header('idempotency-key') ?? '');
      await next();
      if (file) save(file, data);
      if (losesReply) c.env.outgoing.destroy();
      losesReply = false;
    })
    .route('/', routes(data));

  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const service: Service<Data> = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    data,
    writeRequests,
    loseNextReply() {
      losesReply = true;
    },
    admits: () => true,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  return service;
}
