import type { Readback } from 'readback';

export interface Sample {
  name: string;
  labels: Record<string, string>;
  value: number;
}

export async function scrape({ url }: Pick<Readback, 'url'>): Promise<Sample[]> {
  const text = await (await fetch(`${url}/metrics`)).text();
  return [...text.matchAll(/^(\w+)(?:\{(.*)\})? (\S+)$/gm)].map(([, name, labels = '', value]) => ({
    name,
    labels: Object.fromEntries([...labels.matchAll(/(\w+)="([^"]*)"/g)].map((pair) => pair.slice(1))),
    value: Number(value),
  }));
}

/** A metric's values, each under its label values with spaces between. */
export function seriesOf(samples: Sample[], metric: string): Record<string, number> {
  const own = samples.filter(({ name }) => name === `readback_${metric}`);
  return Object.fromEntries(own.map(({ labels, value }) => [Object.values(labels).join(' '), value]));
}

export const aboveZero = (samples: Sample[], metric: string): Record<string, number> =>
  seriesOf(
    samples.filter(({ value }) => value > 0),
    metric,
  );
