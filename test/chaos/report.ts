import { type Evidence, groupBy, type Violation } from './check.ts';
import type { FaultKind, Strike } from './faults.ts';
import { DESTINATIONS } from './terms.ts';

const SHOWN_OF_A_KIND = 5;

const count = <Item>(items: readonly Item[], test: (item: Item) => unknown): number => items.filter(test).length;

function tally<Item>(items: readonly Item[], keyOf: (item: Item) => string): string {
  const groups = [...groupBy(items, keyOf)].sort(([, a], [, b]) => b.length - a.length);
  const parts = groups.map(([key, group]) => `${key} ${group.length}`);
  return items.length === 0 ? '0' : `${items.length}: ${parts.join(', ')}`;
}

type Figures = Record<'resends' | 'probes' | 'orphanedSends' | 'repeats' | 'conflicts' | 'workerHits', number>;

function figures({ runs, operations, sends }: Evidence, strikes: Strike[]): Figures & { hits: Strike[] } {
  const calls = runs.flatMap((run) => run.calls);
  const trail = operations.flatMap((operation) => operation.trail);
  const hits = strikes.filter(({ hitWrite }) => hitWrite);
  return {
    resends: sends.length - new Set(sends.map(({ key }) => key)).size,
    probes: trail.reduce((sum, { kind, times = 1 }) => sum + (kind === 'probe' ? times : 0), 0),
    orphanedSends: count(trail, ({ kind, outcome }) => kind === 'send' && /worker_lost|handed_over/.test(outcome)),
    repeats: count(calls, ({ repeat }) => repeat),
    conflicts: count(calls, ({ status }) => status === 'conflict'),
    hits,
    workerHits: count(hits, ({ kind }) => kind.startsWith('SIG')),
  };
}

/** What a run must have come to for its lack of violations to mean something. */
export function unexercised(evidence: Evidence, strikes: Strike[], kinds: FaultKind[]): string[] {
  const { runs, operations, approvals, effects } = evidence;
  const { resends, orphanedSends, repeats, conflicts, workerHits } = figures(evidence, strikes);
  const each = (label: string, wanted: string[], seen: string[]): [string, boolean][] =>
    wanted.map((name) => [`${label} ${name}`, seen.includes(name)]);
  const statuses = (items: { status: string }[]): string[] => items.map(({ status }) => status);
  const needs: [string, boolean][] = [
    ['a quarter of the runs answered', count(runs, ({ status }) => status === 'answered') >= runs.length / 4],
    ["a tenth of the faults hitting a worker's write", workerHits >= strikes.length / 10],
    ['a send that lost its worker', orphanedSends > 0],
    ['a resend', resends > 0],
    ['a repeat', repeats > 0],
    ['a conflict', conflicts > 0],
    ...each(
      'the fault',
      kinds,
      strikes.map(({ kind }) => kind),
    ),
    ...each(
      'an effect at',
      Object.keys(DESTINATIONS),
      effects.map(({ destination }) => destination),
    ),
    ...each('a run', ['cancelled'], statuses(runs)),
    ...each('a write', ['verified', 'completed', 'unconfirmed'], statuses(operations)),
    ...each('an approval', ['approved', 'denied', 'expired'], statuses(approvals)),
  ];
  return needs.filter(([, met]) => !met).map(([name]) => name);
}

export function report(evidence: Evidence, strikes: Strike[], violations: Violation[]): string {
  const { runs, operations, approvals, sends, effects, histories } = evidence;
  const { resends, probes, orphanedSends, repeats, conflicts, hits } = figures(evidence, strikes);
  const rows = {
    Runs: tally(runs, ({ status }) => status),
    Faults: tally(strikes, ({ kind }) => kind),
    '  mid-write': tally(hits, ({ kind }) => kind),
    Writes: tally(operations, ({ status }) => status),
    '  held back': `${repeats} repeats, ${conflicts} conflicts`,
    '  recovery': `${orphanedSends} sends lost their worker, ${resends} resends, ${probes} probes`,
    Approvals: tally(approvals, ({ status }) => status),
    Requests: tally(sends, ({ fate }) => fate),
    Effects: tally(effects, ({ destination }) => destination),
    Histories: Object.keys(histories).length,
    Violations: tally(violations, ({ kind }) => kind),
  };
  const examples = [...groupBy(violations, ({ kind }) => kind).values()].flatMap((group) =>
    group.slice(0, SHOWN_OF_A_KIND).map(({ kind, detail }) => `  ${kind}: ${detail}`),
  );
  return [...Object.entries(rows).map(([name, value]) => `${name.padEnd(13)}${value}`), ...examples].join('\n');
}
