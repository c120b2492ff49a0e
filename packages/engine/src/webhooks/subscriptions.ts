// Keeps the ledger's list of endpoints in step with the configs of the processes that are up.
import { endpointName, WEBHOOK_EVENTS } from '@readback/core';
import { publishSubscriptions, readClock } from '@readback/ledger';
import type { Engine } from '../engine.ts';

/** Long enough for a rolling deploy, or for a wrong config to be put right with nothing lost. */
const GRACE_MS = 3_600_000;

/** Gives the function that publishes this process's endpoints. It adds to those of others, and removes none at once. */
export function publisher({ catalogue, ledger, log, runs }: Engine): () => Promise<void> {
  const subscriptions = (catalogue.config.webhooks ?? []).flatMap(({ url, events = WEBHOOK_EVENTS }) =>
    [...new Set(events)].map((type) => ({ endpoint: endpointName(url), type })),
  );
  let toldOf: string[] = [];

  return async () => {
    const { missing, removed } = await publishSubscriptions(ledger, subscriptions, GRACE_MS);
    for (const endpoint of missing.filter((name) => !toldOf.includes(name))) {
      log.warn({ endpoint }, 'this config lacks a webhook endpoint, which is removed after an hour in no config');
    }
    toldOf = missing;
    for (const endpoint of removed) log.warn({ endpoint }, 'a webhook endpoint was removed, as no config has it');
    const askedAt = performance.now();
    runs.observe(await readClock(ledger), askedAt);
  };
}
