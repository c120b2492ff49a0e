import { setTimeout as sleep } from 'node:timers/promises';
import { type Attempt, afterAttempt, HEALTHY, healthAfter, isDown, roomAt, type Webhook } from '@readback/core';
import { type ClaimedDelivery, type DeliveryReport, exchangeDeliveries } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { bounded } from '../work/bounded.ts';
import { type Loop, repeat } from '../work/repeat.ts';
import { Endpoint } from './endpoint.ts';

/** How soon another process's commit is seen. */
const POLL_MS = 500;
/** Outcomes and new notices gather for this long, to share a statement. */
const GATHER_MS = 10;
/** An attempt is safe to make again, so a stop does not wait long for it. */
const STOP_MS = 2_000;

const postponed = ({ id, attempt }: ClaimedDelivery, delayMs: number): DeliveryReport => {
  return { id, attempt, status: 'pending', delayMs, failed: false };
};

/** Sends to one endpoint, from the ledger. Any number of processes can do so at once. */
export class Sender {
  readonly #engine: Engine;
  readonly #endpoint: Endpoint;
  readonly #loop: Loop;
  readonly #inFlight = new Map<ClaimedDelivery, { renewedAt: number; ended: Promise<void> }>();
  /** Kept until the ledger has taken them. */
  readonly #reports = new Set<DeliveryReport>();
  #health = HEALTHY;
  #exchangedAt = -Infinity;
  #claiming: Promise<unknown> = Promise.resolve();
  #stopping = false;
  #stopped = false;

  constructor(engine: Engine, webhook: Webhook) {
    this.#engine = engine;
    this.#endpoint = new Endpoint(webhook);
    this.#loop = repeat(engine.log, 'webhooks', POLL_MS, () => {
      const pass = this.#pass();
      this.#claiming = pass.catch(() => {});
      return pass;
    });
  }

  get endpoint(): string {
    return this.#endpoint.name;
  }

  get isDown(): boolean {
    return isDown(this.#health);
  }

  /** Says that a delivery may have become due. */
  wake(): void {
    if (roomAt(this.#health, this.#inFlight.size, performance.now()) > 0) this.#loop.hurry();
  }

  /** Attempts that do not end in time are handed back, due at once. */
  async stop(): Promise<void> {
    const { catalogue, log } = this.#engine;
    this.#stopping = true;
    await bounded(Math.min(STOP_MS, catalogue.settings.shutdownGraceMs), async () => {
      await this.#claiming;
      await Promise.all(Array.from(this.#inFlight.values(), ({ ended }) => ended));
    }).result.catch(() => {});
    await this.#loop.stop();
    this.#stopped = true;
    for (const delivery of this.#inFlight.keys()) this.#reports.add(postponed(delivery, 0));
    this.#inFlight.clear();
    await this.#endpoint.close();
    if (this.#reports.size === 0) return;
    await bounded(STOP_MS, () => this.#exchange(0)).result.catch((err) => {
      log.warn({ err, endpoint: this.endpoint }, 'some webhook attempts were not recorded, and will be made again');
    });
  }

  async #pass(): Promise<number> {
    const { leaseMs } = this.#engine.catalogue.settings;
    const mayClaim = !this.#stopping;
    const gatherMs = this.#exchangedAt + GATHER_MS - performance.now();
    if (gatherMs > 0) await sleep(gatherMs);

    const room = mayClaim ? roomAt(this.#health, this.#inFlight.size, performance.now()) : 0;
    const dueInMs = await this.#exchange(room);
    const now = performance.now();
    const pausedMs = this.#health.pausedUntil - now;
    // With no room, the end of an attempt wakes the loop.
    const hasRoom = !this.#stopping && roomAt(this.#health, this.#inFlight.size, Infinity) > 0;
    const nextMs = hasRoom && dueInMs !== null ? Math.max(dueInMs, pausedMs) : Infinity;
    return Math.min(POLL_MS, nextMs, this.#inFlight.size > 0 ? leaseMs / 6 : Infinity);
  }

  async #exchange(room: number): Promise<number | null> {
    const { ledger, catalogue } = this.#engine;
    const { leaseMs } = catalogue.settings;
    const now = performance.now();
    this.#exchangedAt = now;
    const ended = [...this.#reports];
    const aging = [...this.#inFlight].filter(([, { renewedAt }]) => now - renewedAt > leaseMs / 3);
    const reports = [...ended, ...aging.map(([delivery]) => postponed(delivery, leaseMs))];
    // A probe takes the newest delivery, since older ones may be failing for what they hold.
    const latest = this.isDown;
    const answer = await exchangeDeliveries(ledger, { endpoint: this.endpoint, reports, room, leaseMs, latest });

    for (const report of ended) this.#reports.delete(report);
    for (const [, flight] of aging) flight.renewedAt = now;
    for (const delivery of this.#stopped ? [] : answer.claimed) {
      this.#inFlight.set(delivery, { renewedAt: now, ended: this.#send(delivery, latest) });
    }
    return answer.dueInMs;
  }

  async #send(delivery: ClaimedDelivery, wasProbe: boolean): Promise<void> {
    const attempt = await this.#endpoint.post(delivery.id, delivery.body, this.#engine.runs.clock.now());
    if (!this.#inFlight.delete(delivery)) return;
    this.#record(delivery, { ...attempt, wasProbe });
    this.#loop.hurry();
  }

  #record(delivery: ClaimedDelivery, attempt: Attempt & { wasProbe: boolean }): void {
    const { catalogue, log } = this.#engine;
    const { endpoint, isDown: wasDown } = this;
    const { id, runId } = delivery;
    const { delivered, outcome } = attempt;
    const chance = { backoffMs: catalogue.settings.backoffMs, random: Math.random };
    const next = afterAttempt(attempt, delivery, chance);
    this.#reports.add({ id, attempt: delivery.attempt, ...next, outcome, failed: !delivered });
    this.#health = healthAfter(this.#health, attempt, performance.now(), chance);

    if (!delivered) {
      const fields = { endpoint, deliveryId: id, runId, outcome };
      if (next.status === 'dead') log.error(fields, 'a webhook delivery is dead');
      else if (delivery.failures === 0 && !wasDown) log.warn(fields, 'a webhook delivery failed, and will be retried');
    }
    if (this.isDown && !wasDown) log.warn({ endpoint, outcome }, 'a webhook endpoint is down');
    if (wasDown && !this.isDown) log.info({ endpoint }, 'a webhook endpoint is back');
  }
}
