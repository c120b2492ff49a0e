// A destination on loopback, with its own record of what it was asked and what it did.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { createGate, type Gate } from './gate.ts';

export interface Order {
  tenant: string;
  customer: string;
  order_id: string;
  status: string;
  age_days: number;
  note?: string;
}

export interface ShopRequest {
  path: '/owns' | '/order' | '/refund' | '/find-refund';
  tenant: string;
  customer: string;
  order_id: string;
  cents?: number;
  key?: string;
}

export interface Refund extends Omit<ShopRequest, 'path'> {
  refund_id: string;
  state: 'settled' | 'pending' | 'failed';
}

type Answer = { status: number; body?: unknown } | 'hang up';

/** Stands in for the shop's handling of one request. `handle` does what the shop would have done. */
export type Fault = (handle: () => Answer, request: ShopRequest) => Answer | Promise<Answer>;

const NEVER = new Promise<never>(() => {});

const order = (tenant: string, customer: string, order_id: string): Order => ({
  tenant,
  customer,
  order_id,
  status: 'delivered',
  age_days: 3,
});

export class Shop implements AsyncDisposable {
  readonly orders = [
    ...['A1', 'A2', 'A3'].map((id) => order('acme', 'C-17', id)),
    order('acme', 'C-99', 'B1'),
    order('globex', 'C-17', 'G1'),
  ];
  readonly requests: ShopRequest[] = [];
  /** The effects: each one is money paid out. */
  readonly refunds: Refund[] = [];
  /** Whether a refund with a key that was seen before is dropped. */
  dedupes = false;
  /** Laid over each refund as it is read back, to make it `pending`, `failed` or of another amount. */
  readsBackAs: Partial<Refund> = {};

  readonly #server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    this.#serve(request, response).catch(() => response.destroy());
  });
  readonly #faults: { path: string; orderId?: string; times: number; fault: Fault }[] = [];

  static async start(): Promise<Shop> {
    const shop = new Shop();
    await once(shop.#server.listen(0, '127.0.0.1'), 'listening');
    return shop;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** The id in each request for an order. */
  get orderReads(): string[] {
    return this.requests.filter(({ path }) => path === '/order').map(({ order_id }) => order_id);
  }

  get refundRequests(): ShopRequest[] {
    return this.requests.filter(({ path }) => path === '/refund');
  }

  get readBacks(): ShopRequest[] {
    return this.requests.filter(({ path }) => path === '/find-refund');
  }

  /** Faults are used in the order staged. Returns the way to withdraw this one. */
  stage(path: ShopRequest['path'], fault: Fault, { times = 1, orderId = undefined as string | undefined } = {}) {
    const staged = { path, orderId, times, fault };
    this.#faults.push(staged);
    return (): void => {
      staged.times = 0;
    };
  }

  applyNextRefundThenHangUp(): void {
    this.stage('/refund', (handle) => {
      handle();
      return 'hang up';
    });
  }

  hangUpBeforeNextRefund(): void {
    this.stage('/refund', () => 'hang up');
  }

  /** Neither applies nor answers until the gate is opened. */
  hangBeforeNextRefund(): Gate {
    return this.#holdBefore('/refund');
  }

  /** Hangs up at once. Calling the function that is returned makes the refund land. */
  applyNextRefundLate(): () => void {
    let land = (): unknown => {
      throw new Error('No refund has arrived.');
    };
    this.stage('/refund', (handle) => {
      land = handle;
      return 'hang up';
    });
    return () => void land();
  }

  /** Applies the refund, and answers when the gate is opened. */
  holdNextRefundReply(): Gate {
    const gate = createGate();
    this.stage('/refund', async (handle) => {
      const answer = handle();
      await gate.pass();
      return answer;
    });
    return gate;
  }

  /** The tool takes 403 for `Denied`, 409 for `Conflict`, 422 for `Rejected` and 503 for `Unavailable`. */
  refuseRefunds(status: number, times = Infinity): () => void {
    return this.stage('/refund', () => ({ status }), { times });
  }

  failReadBacks(times = Infinity): () => void {
    return this.stage('/find-refund', () => ({ status: 500 }), { times });
  }

  failReads(orderId: string, times = Infinity): () => void {
    return this.stage('/order', () => ({ status: 503 }), { times, orderId });
  }

  hangReads(orderId: string, times = Infinity): () => void {
    return this.stage('/order', () => NEVER, { times, orderId });
  }

  holdNextRead(orderId?: string): Gate {
    return this.#holdBefore('/order', orderId);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return new Promise((resolve) => this.#server.close(() => resolve()).closeAllConnections());
  }

  #holdBefore(path: ShopRequest['path'], orderId?: string): Gate {
    const gate = createGate();
    this.stage(path, (handle) => gate.pass().then(handle), { orderId });
    return gate;
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = { ...((await json(incoming)) as object), path: incoming.url } as ShopRequest;
    this.requests.push(request);
    const staged = this.#faults.find(
      ({ path, orderId = request.order_id, times }) =>
        times > 0 && path === request.path && orderId === request.order_id,
    );
    if (staged) staged.times--;
    const answer = staged ? await staged.fault(() => this.#handle(request), request) : this.#handle(request);
    if (answer === 'hang up') response.destroy();
    else response.writeHead(answer.status).end(JSON.stringify(answer.body ?? null));
  }

  /** Like many a real service it trusts its caller, so only the gate keeps one customer from another's order. */
  #handle({ path, ...asked }: ShopRequest): Answer {
    const found = this.orders.find(({ order_id }) => order_id === asked.order_id);
    const earlier = this.refunds.find(({ key }) => key === asked.key);
    switch (path) {
      case '/owns':
        return { status: 200, body: found?.tenant === asked.tenant && found.customer === asked.customer };
      case '/order':
        return found ? { status: 200, body: found } : { status: 422 };
      case '/find-refund':
        return { status: 200, body: earlier && { ...earlier, ...this.readsBackAs } };
      case '/refund':
        if (earlier && this.dedupes) return { status: 200, body: earlier };
        this.refunds.push({ ...asked, refund_id: `r${this.refunds.length + 1}`, state: 'settled' });
        return { status: 200, body: this.refunds.at(-1) };
    }
  }
}
