// The dashboard, the alerts, the scaling triggers and the manual, against what a process really serves.
import { readFileSync } from 'node:fs';
import { BLOCK_REASONS, settingsSchema } from '@readback/core';
import { beforeAll, expect, test } from 'vitest';
import { parse, parseAllDocuments } from 'yaml';
import { read, startApp } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { type Sample, scrape } from './scrape.ts';

const file = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const found = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]);

const manual = file('docs/monitoring.md');
const alerts = parse(file('infra/prometheus/alerts.yaml')).groups.flatMap(({ rules }) => rules);
const dashboard = JSON.parse(file('infra/grafana/dashboard.json'));
const triggers = parseAllDocuments(file('infra/kubernetes/scaling.yaml')).flatMap((each) => each.toJS().spec.triggers);

const QUERIES: Record<string, string[]> = {
  alerts: alerts.map(({ expr }) => expr),
  dashboard: dashboard.panels.flatMap(({ targets }) => targets.map(({ expr }) => expr)),
  triggers: triggers.map(({ metadata }) => metadata.query),
};

describeOneMode('the names of metrics', (mode) => {
  let samples: Sample[];
  beforeAll(async () => {
    await using app = await startApp(mode, { start: { port: 0 } });
    app.model.calls(...read('A1')).says('Delivered.');
    await app.runToEnd();
    samples = await scrape(app.readback);
    // A reason has a series while something waits for it.
    const waits = samples.filter(({ labels }) => labels.reason);
    samples.push(
      ...waits.flatMap((wait) => BLOCK_REASONS.map((reason) => ({ ...wait, labels: { ...wait.labels, reason } }))),
    );
  });

  /** Prometheus adds `namespace`. Each alternative of a pattern has to match something. */
  function unknownIn(query: string): string[] {
    const grouped = found(query, /\bby \(([^)]*)\)/g).flatMap((names) => names.split(', '));
    const selectors = [...query.matchAll(/(readback_\w+)(?:\{([^}]*)\})?/g)];
    const named = samples.filter(({ name }) => selectors.some((selector) => selector[1] === name));
    const labels = grouped.filter((label) => label !== 'namespace' && !named.some(({ labels }) => label in labels));
    const series = selectors.flatMap(([, metric, matchers = '']) => {
      const own = named.filter(({ name }) => name === metric);
      if (own.length === 0) return [metric];
      return [...matchers.matchAll(/\b(?!namespace)(\w+)(?:=~|!=|=)"([^"]*)"/g)].flatMap(([, label, pattern]) =>
        pattern.split('|').filter((value) => !own.some(({ labels }) => new RegExp(`^${value}$`).test(labels[label]))),
      );
    });
    return [...labels, ...series];
  }

  test.each(Object.keys(QUERIES))('each metric, label and value in the %s exists', (place) => {
    expect(QUERIES[place].join()).toContain('readback_');
    expect(QUERIES[place].flatMap(unknownIn)).toEqual([]);
  });

  test('a misspelt one would be noticed', () => {
    const query = 'max by (tol) (readback_queue_waiting{reason=~"paused|no_workers"}) + readback_nothing';

    expect(unknownIn(query)).toEqual(['tol', 'no_workers', 'readback_nothing']);
  });

  test('the manual lists each, with its labels', () => {
    const served = samples
      .filter(({ name }) => !/_(bucket|sum)$/.test(name))
      .map(({ name, labels }) => [name.replace(/_count$/, ''), Object.keys(labels)]);
    const listed = [...manual.matchAll(/^\| `(readback_\w+)` +\|([^|]*)/gm)];

    expect(Object.fromEntries(listed.map(([, name, labels]) => [name, found(labels, /`(\w+)`/g)]))).toEqual(
      Object.fromEntries(served),
    );
  });
});

test('each alert links to its entry in the manual', () => {
  expect(found(manual, /^### (Readback\w+)$/gm)).toEqual(alerts.map(({ alert }) => alert));
  for (const { alert, annotations } of alerts) {
    expect(annotations.runbook).toBe(`docs/monitoring.md#${alert.toLowerCase()}`);
  }
});

test("the manifests' figures follow the config's defaults", () => {
  const { shutdownGraceMs, turnConcurrency, toolConcurrency } = settingsSchema.parse({});
  const closedAfter = shutdownGraceMs / 1000 + 5;
  const { terminationGracePeriodSeconds } = parse(file('infra/kubernetes/role-patch.yaml')).spec.template.spec;
  const [preStop] = found(file('infra/kubernetes/roles.yaml'), /\[sleep, "(\d+)"\]/g);

  expect(terminationGracePeriodSeconds).toBeGreaterThan(Number(preStop) + closedAfter);
  expect(Number.parseInt(parse(file('infra/compose.yaml'))['x-role'].stop_grace_period, 10)).toBeGreaterThan(
    closedAfter,
  );
  expect(triggers.map(({ metadata }) => metadata.threshold * 2)).toEqual([turnConcurrency, toolConcurrency]);
});
