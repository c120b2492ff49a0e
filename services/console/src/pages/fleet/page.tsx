import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { OutcomePeriod } from 'readback/client';
import { useSignedIn } from '../../session/context.ts';
import { Select } from '../../ui/form.tsx';
import { count, roughDuration, usd } from '../../ui/format.ts';
import { Card, Facts, PageHeader } from '../../ui/layout.tsx';
import { useFilters } from '../../ui/paging.tsx';
import { Loaded } from '../../ui/states.tsx';
import { endedIn, OutcomeChart, SpendChart, sum } from './charts.tsx';
import { PauseAction, Pauses } from './pauses.tsx';
import { Queues, Workers } from './tables.tsx';

const PERIODS: Record<OutcomePeriod, string> = {
  hour: 'Last hour',
  day: 'Last 24 hours',
  week: 'Last 7 days',
  month: 'Last 30 days',
};

export function FleetPage(): ReactNode {
  const { client, identity } = useSignedIn();
  const [filters, setFilters] = useFilters();
  const period = (filters.period ?? 'hour') as OutcomePeriod;
  const spansTenants = identity.tenant === null;
  const stuck = useQuery({ queryKey: ['stuck'], queryFn: ({ signal }) => client.fleet.stuck({}, { signal }) });
  const workers = useQuery({
    queryKey: ['workers'],
    queryFn: ({ signal }) => client.fleet.workers({ signal }),
    enabled: spansTenants,
  });
  const outcomes = useQuery({
    queryKey: ['outcomes', period],
    queryFn: ({ signal }) => client.fleet.outcomes({ period }, { signal }),
    placeholderData: keepPreviousData,
  });
  const unknown = '–';
  const buckets = outcomes.isPlaceholderData ? undefined : outcomes.data;
  const longest = stuck.data?.[0];

  return (
    <>
      <PageHeader title="Fleet" lead={spansTenants ? 'Work of all tenants.' : "Your tenant's work."}>
        <Select
          label="Period"
          value={period}
          options={Object.entries(PERIODS)}
          onValue={(value) => setFilters({ period: value })}
        />
        <PauseAction />
      </PageHeader>
      <Pauses />
      <Facts
        className="tiles"
        of={{
          'Runs waiting now': stuck.data ? count(sum(stuck.data, (group) => group.count)) : unknown,
          'Longest wait': longest ? roughDuration(longest.oldestAgeMs) : unknown,
          'Live workers': spansTenants && (workers.data ? count(workers.data.length) : unknown),
          'Requests ended': buckets ? count(sum(buckets, endedIn)) : unknown,
          'Model spend': buckets ? usd(sum(buckets, (bucket) => bucket.usd)) : unknown,
        }}
      />
      <div className="columns even" aria-busy={outcomes.isPlaceholderData}>
        <Card title="Outcomes">
          <Loaded query={outcomes}>{(data) => <OutcomeChart buckets={data} />}</Loaded>
        </Card>
        <Card title="Spend">
          <Loaded query={outcomes}>{(data) => <SpendChart buckets={data} />}</Loaded>
        </Card>
      </div>
      <Card title="Backlog by queue">
        <Loaded query={stuck}>{(groups) => <Queues groups={groups} />}</Loaded>
      </Card>
      {spansTenants && (
        <Card title="Workers">
          <Loaded query={workers}>{(live) => <Workers workers={live} />}</Loaded>
        </Card>
      )}
    </>
  );
}
