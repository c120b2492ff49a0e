import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { List } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Client, Page, RunFilter, RunView } from 'readback/client';
import { useSignedIn } from '../../session/context.ts';
import { hasCode } from '../../shell/queries.ts';
import { count, usd } from '../../ui/format.ts';
import { PageHeader, Table } from '../../ui/layout.tsx';
import { PAGE_SIZE, Pager, useFilters } from '../../ui/paging.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { EFFECTS, RUN_TONES, Status, WAITS } from '../../ui/status.tsx';
import { Text } from '../../ui/text.tsx';
import { Ago } from '../../ui/time.tsx';
import { RunFilters } from './filters.tsx';

const LOOKS_LIKE_ID = /^[\da-f-]{36}$/i;

/** An idempotency key can look like an id, so both are tried. */
async function search(client: Client, text: string, page: RunFilter, signal: AbortSignal): Promise<Page<RunView>> {
  const [byKey, byId] = await Promise.all([
    client.runs.list({ ...page, idempotencyKey: text }, { signal }),
    LOOKS_LIKE_ID.test(text) &&
      !page.cursor &&
      client.runs.get(text, { signal }).catch((error) => (hasCode(error, 'not_found') ? null : Promise.reject(error))),
  ]);
  return byId ? { ...byKey, data: [byId, ...byKey.data.filter(({ id }) => id !== byId.id)] } : byKey;
}

export function RunsPage(): ReactNode {
  const { client, identity } = useSignedIn();
  const [filters] = useFilters();
  const { q, cursor, status, agent, tool, reason, since, tenant } = filters;
  const page = { cursor, limit: PAGE_SIZE };
  const query = useQuery({
    queryKey: ['runs', filters],
    queryFn: ({ signal }) =>
      q
        ? search(client, q, page, signal)
        : client.runs.list({ ...page, status, agent, tool, reason, since, tenant } as RunFilter, { signal }),
    placeholderData: keepPreviousData,
  });
  const isFiltered = Object.keys(filters).length > 0;

  return (
    <>
      <PageHeader title="Runs" lead="What each request led to, as the ledger has it." />
      <RunFilters />
      <div className="card" aria-busy={query.isPlaceholderData}>
        <Loaded query={query}>
          {({ data, nextCursor }) => (
            <>
              {data.length > 0 && <RunTable runs={data} showsTenant={identity.tenant === null} />}
              {data.length === 0 && !isFiltered && <Empty title="There are no runs yet" Icon={List} />}
              {data.length === 0 && isFiltered && (
                <Empty title={q ? 'No run has this id or idempotency key' : 'No run matches these filters'}>
                  <Link to="/runs">Show all runs</Link>
                </Empty>
              )}
              <Pager nextCursor={nextCursor} />
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}

function RunTable({ runs, showsTenant }: { runs: RunView[]; showsTenant: boolean }): ReactNode {
  return (
    <Table
      className="runs"
      rows={runs}
      keyOf={({ id }) => id}
      numeric={['Calls', 'Cost', 'Started']}
      columns={{
        Run: ({ id, agent, idempotencyKey }) => (
          <Link className="row-link" to={`/runs/${id}`}>
            <strong>
              <Text>{agent}</Text>
            </strong>{' '}
            <code className="muted clip">
              <Text exact>{idempotencyKey ?? `…${id.slice(-12)}`}</Text>
            </code>
          </Link>
        ),
        Status: ({ status, blockedOn }) => (
          <>
            <Status of={status} tones={RUN_TONES} />
            {blockedOn && blockedOn.reason !== 'approval' && (
              <span className="muted small below">Waits for {WAITS[blockedOn.reason]}</span>
            )}
          </>
        ),
        Effects: ({ effects }) => (
          <span className="toned" data-tone={EFFECTS[effects].tone}>
            {EFFECTS[effects].label}
          </span>
        ),
        For: ({ actor, tenant }) => (
          <span className="clip">
            <Text>{actor.id}</Text>{' '}
            {showsTenant && (
              <span className="muted">
                · <Text>{tenant}</Text>
              </span>
            )}
          </span>
        ),
        Calls: ({ calls }) => count(calls.length),
        Cost: ({ usage }) => usd(usage.usd),
        Started: ({ createdAt }) => <Ago at={createdAt} />,
      }}
    />
  );
}
