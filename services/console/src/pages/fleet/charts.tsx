import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OutcomeBucket, RunStatus } from 'readback/client';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { count, counted, roughCount, usd, words } from '../../ui/format.ts';
import { Empty } from '../../ui/states.tsx';
import { RUN_TONES, type Tone } from '../../ui/status.tsx';

export const sum = <Item,>(items: Item[], amount: (item: Item) => number): number =>
  items.reduce((total, item) => total + amount(item), 0);

export const endedIn = ({ ended }: OutcomeBucket): number => sum(Object.values(ended), Number);

const HOUR_MS = 3_600_000;
const byTime = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const byDay = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });
const inFull = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface ChartProps {
  title: string;
  buckets: OutcomeBucket[];
  format(amount: number): string;
  isWhole?: boolean;
  children: ReactNode;
}

function Chart({ title, buckets, format, isWhole, children }: ChartProps): ReactNode {
  const [{ start, end } = { start: '', end: '' }] = buckets;
  const widthMs = Date.parse(end) - Date.parse(start);
  const ticks = widthMs > HOUR_MS ? byDay : byTime;
  const range = (from: number): string => inFull.formatRange(from, from + widthMs);
  return (
    <BarChart responsive className="chart" title={title} data={buckets} margin={{ top: 8, right: 8 }}>
      <CartesianGrid vertical={false} />
      <XAxis dataKey="start" tickFormatter={(at) => ticks.format(new Date(at))} minTickGap={32} tickLine={false} />
      <YAxis tickFormatter={format} allowDecimals={!isWhole} axisLine={false} tickLine={false} width="auto" />
      <Tooltip
        isAnimationActive={false}
        contentStyle={{ background: 'var(--surface)', borderColor: 'var(--line)', borderRadius: 8 }}
        itemStyle={{ color: 'var(--ink)' }}
        labelFormatter={(at) => range(Date.parse(String(at)))}
        formatter={(amount) => (isWhole ? count : format)(Number(amount))}
      />
      {children}
    </BarChart>
  );
}

const nothing = <Empty title="No request ended in this period" Icon={ChartColumn} />;

/** Seventeen colours could not be told apart, so statuses of one tone share a bar. */
export function OutcomeChart({ buckets }: { buckets: OutcomeBucket[] }): ReactNode {
  const totals = (Object.keys(RUN_TONES) as RunStatus[])
    .map((status) => ({ status, total: sum(buckets, ({ ended }) => ended[status] ?? 0) }))
    .filter(({ total }) => total > 0);
  if (totals.length === 0) return nothing;
  const groups: [Tone, typeof totals][] = [...Map.groupBy(totals, ({ status }) => RUN_TONES[status])];
  return (
    <div className="padded stack">
      <Chart title="Requests ended over time" buckets={buckets} format={roughCount} isWhole>
        {groups.map(([tone, members]) => (
          <Bar
            key={tone}
            stackId="ended"
            name={members.map(({ status }) => words(status)).join(', ')}
            dataKey={({ ended }: OutcomeBucket) => sum(members, ({ status }) => ended[status] ?? 0) || null}
            fill={`var(--${tone}-fill)`}
            isAnimationActive={false}
          />
        ))}
      </Chart>
      <ul className="legend">
        {groups.flatMap(([tone, members]) =>
          members.map(({ status, total }) => (
            <li key={status}>
              <span className="swatch" data-tone={tone} /> {words(status)} <strong>{count(total)}</strong>
            </li>
          )),
        )}
      </ul>
    </div>
  );
}

export function SpendChart({ buckets }: { buckets: OutcomeBucket[] }): ReactNode {
  if (sum(buckets, endedIn) === 0) return nothing;
  const unpriced = sum(buckets, (bucket) => bucket.unpriced);
  return (
    <div className="padded stack">
      <Chart title="Spend over time" buckets={buckets} format={usd}>
        <Bar name="Spend" dataKey="usd" fill="var(--accent)" isAnimationActive={false} />
      </Chart>
      <p className="muted small">
        {roughCount(sum(buckets, ({ tokens }) => tokens))} tokens. A request counts when it ends. A reply that was cut
        off is missing, though it may be billed.
        {unpriced > 0 && ` The spend leaves out ${counted(unpriced, 'request')} whose model has no price.`}
      </p>
    </div>
  );
}
