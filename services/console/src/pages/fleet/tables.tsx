import { CircleCheck, ServerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { StuckView, WorkerView } from 'readback/client';
import { count, roughDuration, words } from '../../ui/format.ts';
import { Table } from '../../ui/layout.tsx';
import { Empty } from '../../ui/states.tsx';
import { Badge, type Tone } from '../../ui/status.tsx';
import { Code, Text } from '../../ui/text.tsx';
import { Ago } from '../../ui/time.tsx';

const TONES: Partial<Record<StuckView['reason'], Tone>> = {
  approval: 'warn',
  paused: 'warn',
  reconciling: 'doubt',
  breaker: 'bad',
  no_worker: 'bad',
  version_missing: 'bad',
};

export function Queues({ groups }: { groups: StuckView[] }): ReactNode {
  if (groups.length === 0) return <Empty title="No run is waiting in any queue" Icon={CircleCheck} />;
  return (
    <Table
      rows={groups}
      keyOf={({ queue, reason, tool, advice }) => [queue, reason, tool, advice].join()}
      numeric={['Runs', 'Oldest']}
      columns={{
        Queue: ({ queue }) => <Code>{queue}</Code>,
        'Waiting for': ({ reason }) => <Badge tone={TONES[reason] ?? 'neutral'}>{words(reason)}</Badge>,
        Runs: ({ reason, tool, count: runs }) => (
          <Link to={`/runs?${new URLSearchParams({ reason, ...(tool && { tool }) })}`}>{count(runs)} waiting</Link>
        ),
        Oldest: ({ oldestAgeMs }) => roughDuration(oldestAgeMs),
        'What to do': ({ advice }) => (
          <span className="muted small">
            <Text>{advice}</Text>
          </span>
        ),
      }}
    />
  );
}

export function Workers({ workers }: { workers: WorkerView[] }): ReactNode {
  if (workers.length === 0) return <Empty title="No process has been heard from" Icon={ServerOff} />;
  return (
    <Table
      rows={workers}
      keyOf={({ id }) => id}
      numeric={['Started', 'Heard from']}
      columns={{
        Process: ({ host, pid }) => <Code>{`${host}:${pid}`}</Code>,
        Roles: ({ roles }) => roles.join(', '),
        'Runs tools': ({ tools }) => (
          <span className="muted small clamp">
            {tools.flatMap(({ name, takesCalls }) => (takesCalls ? name : [])).join(', ') || 'None'}
          </span>
        ),
        Version: ({ version }) => version,
        Started: ({ startedAt }) => <Ago at={startedAt} />,
        'Heard from': ({ seenAt }) => <Ago at={seenAt} />,
      }}
    />
  );
}
