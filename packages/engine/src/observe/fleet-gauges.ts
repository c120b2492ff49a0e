// What the ledger says of the whole fleet. Every process reports the same, so queries take the `max`.
import { ADMISSION_QUEUE, RECONCILE_QUEUE, TURN_QUEUE, toolQueue } from '@readback/core';
import {
  countOperationsNotFinal,
  countUndelivered,
  countWaits,
  isUnreachable,
  type Ledger,
  parseHolds,
  readClock,
} from '@readback/ledger';
import { Gauge, type Registry } from 'prom-client';
import { checkHealth } from '../desk/health.ts';
import type { Engine } from '../engine.ts';
import { bounded } from '../work/bounded.ts';

/** The route takes no key, so this bounds what anyone who can reach it costs the database. */
const FRESH_MS = 1_000;
/** Inside Prometheus's default `scrape_timeout`. */
const ANSWER_MS = 5_000;

async function readFleet(ledger: Ledger) {
  // In turn, so that a scrape takes one connection from the workers.
  const waits = await countWaits(ledger);
  const writes = await countOperationsNotFinal(ledger);
  const deliveries = await countUndelivered(ledger);
  const { now, holds } = await readClock(ledger);
  return { waits, writes, deliveries, now, holds: parseHolds(holds) };
}

export function fleetGauges(engine: Engine, registry: Registry): { refresh(): Promise<void> } {
  const gauge = (name: string, help: string, labelNames: string[]): Gauge =>
    new Gauge({ name: `readback_${name}`, help, labelNames, registers: [registry] });
  const up = gauge('dependency_up', 'Whether it answers this process.', ['dependency']);
  const waiting = gauge('queue_waiting', 'Work that waits, and why.', ['queue', 'reason']);
  const oldest = gauge('queue_oldest_seconds', 'How long the oldest of it has waited.', ['queue', 'reason']);
  const unsettled = gauge('writes_unsettled', 'Writes that are in doubt, or not yet final.', ['status']);
  const breakers = gauge('breaker_open', "Whether a tool's breaker is open.", ['tool']);
  const undelivered = gauge('webhook_deliveries', 'Webhook deliveries that have not been made.', ['status']);

  const tools = [...engine.catalogue.tools.keys()];
  const queues = [ADMISSION_QUEUE, TURN_QUEUE, RECONCILE_QUEUE, ...tools.map(toolQueue)];

  function show({ waits, writes, deliveries, now, holds }: Awaited<ReturnType<typeof readFleet>>): void {
    const empty = queues.map((queue) => ({ queue, reason: 'backlog', count: 0, oldestSince: now }));
    for (const { queue, reason, count, oldestSince } of [...empty, ...waits]) {
      waiting.set({ queue, reason }, count);
      oldest.set({ queue, reason }, Math.max(0, now - oldestSince) / 1000);
    }
    for (const [status, count] of Object.entries(writes)) unsettled.set({ status }, count);
    for (const [status, count] of Object.entries(deliveries)) undelivered.set({ status }, count);
    for (const tool of tools) breakers.set({ tool }, Number(holds.get(toolQueue(tool))?.reason === 'breaker'));
  }

  async function read(): Promise<void> {
    const [health, fleet] = await Promise.all([
      checkHealth(engine),
      bounded(ANSWER_MS, () => readFleet(engine.ledger)).result.catch((err) => {
        engine.log[isUnreachable(err) ? 'debug' : 'warn']({ err }, "the ledger's metrics could not be read");
      }),
    ]);
    for (const [dependency, answers] of Object.entries(health)) up.set({ dependency }, Number(answers));
    // What cannot be read is left out. A zero, or the last value, would pass for knowledge.
    for (const each of [waiting, oldest, unsettled, breakers, undelivered]) each.reset();
    if (fleet) show(fleet);
  }

  let reading = Promise.resolve();
  let staleAt = -Infinity;
  return {
    refresh() {
      if (performance.now() < staleAt) return reading;
      staleAt = Infinity;
      reading = read().finally(() => {
        staleAt = performance.now() + FRESH_MS;
      });
      return reading;
    },
  };
}
