import type pg from 'pg';

/** The part of `pg.Pool` that both kinds of database offer. Promises only: no callbacks or cursors. */
export type Pool = Pick<pg.Pool, 'query' | 'connect' | 'end' | 'on' | 'options'>;

export interface Database {
  embedded: boolean;
  /** Inside a transaction, query through its client: on an embedded database, the pool waits for it to end. */
  pool: Pool;
  /** The same pool on every call, with BullMQ's schema as its search path. */
  queuePool(): Pool;
  close(): Promise<void>;
}

export interface DatabaseOptions {
  /** Gets the errors that belong to no query, such as an idle connection dropping. */
  onError(error: Error): void;
  /** How long a server may say nothing in reply to a query before its connection counts as dead. 0 is no limit. */
  silenceMs?: number;
}

export const USE_QUEUE_SCHEMA = 'set search_path to bullmq';
