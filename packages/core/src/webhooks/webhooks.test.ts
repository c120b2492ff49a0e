import { expect, test } from 'vitest';
import { checkConfig } from '../definitions/config.ts';
import { afterAttempt, DELIVERY_PATIENCE_MS, ENDPOINT_CONCURRENCY, HEALTHY, healthAfter, roomAt } from './retry.ts';

const good = { url: 'https://example.com/private?private', secret: `whsec_${btoa('k'.repeat(24))}` };

function problemWith(...webhooks: object[]): string | undefined {
  try {
    checkConfig({ agents: [], webhooks: webhooks.map((webhook) => ({ ...good, ...webhook })) });
  } catch (error) {
    return (error as Error).message;
  }
}

test.each([
  [[{ secret: undefined }], 'webhooks.0.secret: is missing'],
  [[{ secret: '' }], 'webhooks.0.secret: must be'],
  [[{ secret: `whsec_${'private '.repeat(8)}` }], 'webhooks.0.secret: must be "whsec_" and the base64'],
  [[{ secret: 'whsec_privateA' }], '24 or more random bytes'],
  [[{ url: undefined }], 'webhooks.0.url: is missing'],
  [[{ url: 'ftp://example.com/private' }], 'webhooks.0.url: must be an http or https URL'],
  [[{ url: 'private' }], 'webhooks.0.url: must be an http or https URL'],
  [[{ events: ['run.done'] }], 'there is no event "run.done". Use any of: run.ended'],
  [[{ events: [] }], 'webhooks.0.events: must name an event'],
  [
    [{}, { url: 'https://me:private@EXAMPLE.com:443/private?private' }],
    'webhooks.1.url: is the same as that of webhooks.0',
  ],
])('a config with %j is refused, and no secret is shown', (webhooks, cause) => {
  expect(problemWith(...webhooks)).toContain(cause);
  expect(problemWith(...webhooks)).not.toContain('private');
});

test('URLs that differ in their query are two endpoints', () => {
  expect(problemWith({}, { url: `${good.url}&b` })).toBeUndefined();
});

const failure = { delivered: false, outcome: 'http_500', retryAfterMs: 0, wasProbe: false };
const chance = { backoffMs: 500, random: () => 1 };

test('the wait doubles from backoffMs up to an hour, and a delivery is dead after three days of it', () => {
  const waits: number[] = [];
  for (let failingForMs = 0; ;) {
    const { status, delayMs } = afterAttempt(failure, { failures: waits.length, failingForMs }, chance);
    if (delayMs === null) {
      expect([status, failingForMs >= DELIVERY_PATIENCE_MS]).toEqual(['dead', true]);
      break;
    }
    waits.push(delayMs);
    failingForMs += delayMs;
  }
  expect([...waits.slice(0, 3), waits.at(-1)]).toEqual([500, 1_000, 2_000, 3_600_000]);
});

test('an endpoint that keeps failing gets one attempt at a time, with pauses, until one succeeds', () => {
  let health = HEALTHY;
  for (let failures = 0; failures < 16; failures++) health = healthAfter(health, failure, 0, chance);
  expect([roomAt(health, 0, 499), roomAt(health, 0, 500), roomAt(health, 1, 500)]).toEqual([0, 1, 0]);

  for (let probes = 0; probes < 2_000; probes++)
    health = healthAfter(health, { ...failure, wasProbe: true }, 0, chance);
  expect(health.pausedUntil).toBe(10_000);

  expect(roomAt(healthAfter(health, { ...failure, delivered: true }, 0, chance), 0, 0)).toBe(ENDPOINT_CONCURRENCY);
});

test('Retry-After pauses the whole endpoint, for a minute at most', () => {
  const health = healthAfter(HEALTHY, { ...failure, retryAfterMs: Infinity }, 0, chance);
  expect([roomAt(health, 0, 59_999), roomAt(health, 0, 60_000)]).toEqual([0, ENDPOINT_CONCURRENCY]);
});
