import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from './dice.ts';
import { type Mode, type Stage, WORKERS } from './stage.ts';
import { TERMS } from './terms.ts';

export type FaultKind = 'SIGKILL' | 'SIGSTOP' | 'SIGTERM' | 'redis_flushed' | 'redis_restarted' | 'postgres_restarted';

export interface Fault {
  kind: FaultKind;
  /** A worker's name, `redis` or `postgres`. */
  target: string;
  /** It strikes just before this task is submitted, so a slower machine spreads the faults no differently. */
  beforeTask: number;
  /** How long a worker stays frozen, or a server down. */
  forMs: number;
}

export interface Strike extends Fault {
  /** A destination held an unanswered write: of that worker, or for a server's fault of any. */
  hitWrite: boolean;
}

type Card = [kind: FaultKind, target: 'tool' | 'other' | 'redis' | 'postgres'];

const DECK: Card[] = [
  ['SIGKILL', 'tool'],
  ['SIGKILL', 'tool'],
  ['SIGKILL', 'other'],
  ['SIGKILL', 'other'],
  ['SIGSTOP', 'tool'],
  ['SIGSTOP', 'tool'],
  ['SIGSTOP', 'other'],
  ['SIGTERM', 'tool'],
  ['SIGTERM', 'other'],
  ['redis_flushed', 'redis'],
  ['redis_restarted', 'redis'],
  ['postgres_restarted', 'postgres'],
];

/** How long a fault waits for its tool worker to send a write. */
const AIM_MS = 3_000;

const deckFor = (mode: Mode): Card[] => DECK.filter(([, target]) => mode === 'fleet' || target !== 'redis');

export const faultKinds = (mode: Mode): FaultKind[] => [...new Set(deckFor(mode).map(([kind]) => kind))];

/** Deals from a deck that is filled again when it is empty, so that a dozen faults hold every kind. */
export function scheduleFaults(dice: Dice, mode: Mode, count: number, runs: number): Fault[] {
  let deck: Card[] = [];
  return Array.from({ length: count }, (_, index) => {
    if (deck.length === 0) deck = deckFor(mode);
    const label = `fault-${index}`;
    const [kind, aim] = deck.splice(dice.between(`${label}/card`, 0, deck.length), 1)[0] as Card;
    const names = WORKERS.filter(({ role }) => aim === (role === 'tool' ? 'tool' : 'other')).map(({ name }) => name);
    const place = index + dice.between(`${label}/place`, 0, 100) / 100;
    return {
      kind,
      target: names[dice.between(`${label}/target`, 0, names.length)] ?? aim,
      beforeTask: Math.floor((place / count) * runs),
      forMs: dice.between(`${label}/for`, 0, 1_000) + (kind === 'SIGSTOP' ? TERMS.leaseMs * 1.25 : 0),
    };
  });
}

export interface Saboteur {
  strikes: Strike[];
  /** Resolves once the fault is under way. Faults overlap, but each waits until its own target has recovered. */
  begin(fault: Fault): Promise<void>;
  recovered(): Promise<void>;
}

export function saboteurOf({ workers, destinations, redis, postgres }: Stage): Saboteur {
  const strikes: Strike[] = [];
  const recovering = new Map<string, Promise<void>>();

  async function strike(fault: Fault): Promise<void> {
    const { kind, target, forMs } = fault;
    const worker = workers.find(({ name }) => name === target);
    await worker?.ready();
    if (worker?.role === 'tool') await destinations.nextWrite(target, AIM_MS);
    strikes.push({ ...fault, hitWrite: destinations.hasWriteInFlight(worker?.name) });

    if (kind === 'SIGKILL' || kind === 'SIGTERM') {
      await worker?.replace(kind);
    } else if (kind === 'SIGSTOP') {
      worker?.signal('SIGSTOP');
      await sleep(forMs);
      worker?.signal('SIGCONT');
    } else if (kind === 'redis_flushed') {
      await redis?.flush();
    } else {
      const server = kind === 'redis_restarted' ? redis : postgres;
      await server?.halt();
      await sleep(forMs);
      await server?.resume();
    }
  }

  return {
    strikes,
    async begin(fault) {
      await recovering.get(fault.target);
      recovering.set(fault.target, strike(fault));
    },
    recovered: async () => void (await Promise.all(recovering.values())),
  };
}
