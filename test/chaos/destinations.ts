// The systems that are written to. They keep their own logs, and know nothing of the ledger.
import { EventEmitter, once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { counter, type Dice } from './dice.ts';
import { DESTINATIONS, type DestinationName, type Payment, TERMS } from './terms.ts';

const SENDS = { answered: 82, refused: 2, dropped: 5, late: 5, very_late: 1, reply_lost: 5 };
const READS = { answered: 90, failed: 8, silent: 2 };

export interface Send extends Payment {
  destination: DestinationName;
  key: string;
  fate: keyof typeof SENDS;
  /** On the harness's monotonic clock. */
  at: number;
}

export interface Effect extends Payment {
  id: number;
  destination: DestinationName;
  key: string;
}

export interface Destinations {
  url: string;
  sends: Send[];
  effects: Effect[];
  /** Whether this worker, or any, is waiting for the answer to a write. */
  hasWriteInFlight(sender?: string): boolean;
  /** Resolves as a write arrives from this worker, or when the time is up. */
  nextWrite(sender: string, withinMs: number): Promise<void>;
  /** Resolves once every delayed write has landed. */
  landed(): Promise<void>;
  close(): void;
}

export async function startDestinations(dice: Dice): Promise<Destinations> {
  const sends: Send[] = [];
  const effects: Effect[] = [];
  const byKey = new Map<string, Effect>();
  // Keys differ from run to run, so the dice are thrown for the payment that a key stands for.
  const refs = new Map<string, string>();
  const inFlight = new Map<ServerResponse, string>();
  const handling = new Set<Promise<void>>();
  const arrivals = new EventEmitter();
  const nth = counter();

  function apply({ destination, key, ref, account, cents }: Send): Effect {
    const known = byKey.get(`${destination}/${key}`);
    if (known && DESTINATIONS[destination].dedupes) return known;
    const effect = { id: effects.length + 1, destination, key, ref, account, cents };
    effects.push(effect);
    byKey.set(`${destination}/${key}`, effect);
    return effect;
  }

  async function write(response: ServerResponse, destination: DestinationName, key: string): Promise<void> {
    const body = await json(response.req).catch(() => null);
    // Its sender died before the whole request had arrived.
    if (!body) return;
    const { payment, sender } = body as { payment: Payment; sender: string };
    const label = `${payment.ref}/send-${nth(payment.ref)}`;
    // A payment that is refused is refused each time, as a real rule would have it.
    const refused = dice.pick(`${payment.ref}/send-1`, SENDS) === 'refused';
    const fate = refused ? 'refused' : dice.pick(label, { ...SENDS, refused: 0 });
    const send = { ...payment, destination, key, fate, at: performance.now() };
    sends.push(send);
    refs.set(key, payment.ref);
    if (!response.closed) inFlight.set(response, sender);
    response.on('close', () => inFlight.delete(response));
    arrivals.emit(sender);

    await sleep(dice.between(`${label}/delay`, ...delayRange(fate)));
    if (fate === 'refused') return answer(response, 422, null);
    if (fate === 'dropped') return void response.destroy();
    const effect = apply(send);
    if (fate === 'reply_lost') response.destroy();
    else answer(response, 200, record(effect));
  }

  function read(response: ServerResponse, label: string, value: unknown): void {
    const fate = dice.pick(`${label}/${nth(label)}`, READS);
    if (fate === 'answered') answer(response, 200, value);
    else if (fate === 'failed') answer(response, 503, null);
  }

  const server = createServer({ keepAliveTimeout: 0 }, ({ method, url = '' }, response) => {
    const [, name = '', key = ''] = url.split('/');
    if (method === 'POST') {
      const handled = write(response, name as DestinationName, key).finally(() => handling.delete(handled));
      handling.add(handled);
    } else if (name === 'balance') {
      read(response, `balance/${key}`, { cents: 10_000 });
    } else {
      const effect = byKey.get(`${name}/${key}`);
      read(response, `read-back/${refs.get(key) ?? 'unsent'}`, effect ? record(effect) : null);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    sends,
    effects,
    hasWriteInFlight: (sender) => [...inFlight.values()].some((each) => sender === undefined || each === sender),
    async nextWrite(sender, withinMs) {
      await once(arrivals, sender, { signal: AbortSignal.timeout(withinMs) }).catch(() => {});
    },
    landed: async () => void (await Promise.all(handling)),
    close: () => server.close().closeAllConnections(),
  };
}

/** A late write lands after its attempt has timed out, and a very late one after its run has stopped asking. */
function delayRange(fate: Send['fate']): [number, number] {
  if (fate === 'late') return [TERMS.timeoutMs + 100, TERMS.timeoutMs + 3_000];
  const givenUpMs = TERMS.timeoutMs + TERMS.reconcileForMs;
  return fate === 'very_late' ? [givenUpMs + 500, givenUpMs + 3_000] : [10, 80];
}

const record = ({ id, cents }: Effect): object => ({ effect: id, cents });

function answer(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
