import { EventEmitter } from 'node:events';
import type pg from 'pg';
import type { Pool } from './database.ts';

type Statement = string | pg.QueryConfig;

/** Lends one connection to many clients in turn: for a statement, or to the end of the transaction that it begins. */
export class SharedSession {
  readonly #connection: pg.Client;
  #lastTurn: Promise<void> = Promise.resolve();
  #setUpBy = '';

  constructor(connection: pg.Client) {
    this.#connection = connection.setMaxListeners(0);
  }

  /** `setUp` runs whenever the connection passes to this pool from another. */
  pool(setUp: string): Pool {
    const query = (statement: Statement, values?: unknown[]): Promise<pg.QueryResult> => {
      const client = this.#client(setUp);
      return client.query(statement, values).finally(client.release);
    };
    const connect = async (): Promise<EventEmitter> => {
      const client = this.#client(setUp);
      const events = new EventEmitter();
      const forward = (notification: pg.Notification): boolean => events.emit('notification', notification);
      this.#connection.on('notification', forward);
      const release = (): void => {
        this.#connection.off('notification', forward);
        client.release();
      };
      return Object.assign(events, { query: client.query, release });
    };
    return Object.assign(new EventEmitter().setMaxListeners(0), {
      query,
      connect,
      end: async () => {},
    }) as unknown as Pool;
  }

  /** Lets the statements and transactions already asked for finish. Later ones are refused. */
  async end(): Promise<void> {
    const passOn = await this.#takeTurn();
    await this.#connection.end().finally(passOn);
  }

  #client(setUp: string): {
    query(statement: Statement, values?: unknown[]): Promise<pg.QueryResult>;
    release(): void;
  } {
    let passOn: (() => void) | undefined;
    let previous: Promise<unknown> = Promise.resolve();

    const run = async (statement: Statement, values?: unknown[]): Promise<pg.QueryResult> => {
      passOn ??= await this.#takeTurn();
      try {
        if (this.#setUpBy !== setUp) await this.#connection.query(setUp);
        this.#setUpBy = setUp;
        return await this.#connection.query(statement, values);
      } finally {
        // PGlite answers in microtasks, which would starve timers and sockets. An error's status also arrives by now.
        await new Promise(setImmediate);
        if (!this.#inTransaction()) {
          passOn();
          passOn = undefined;
        }
      }
    };
    const query = (statement: Statement, values?: unknown[]): Promise<pg.QueryResult> => {
      const result = previous.then(() => run(statement, values));
      previous = result.catch(() => {});
      return result;
    };
    const release = (): void => {
      previous = previous.then(() => passOn && run('rollback')).catch(() => {});
    };
    return { query, release };
  }

  #inTransaction(): boolean {
    const status = this.#connection.getTransactionStatus();
    return status === 'T' || status === 'E';
  }

  /** Resolves, once everyone ahead is done, to the function that ends this turn. */
  #takeTurn(): Promise<() => void> {
    return new Promise((start) => {
      this.#lastTurn = this.#lastTurn.then(() => new Promise((passOn) => start(() => passOn())));
    });
  }
}
