import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { useSignedIn } from '../../session/context.ts';
import { Form, Select } from '../../ui/form.tsx';
import { words } from '../../ui/format.ts';
import { useFilters } from '../../ui/paging.tsx';
import { RUN_TONES, WAITS } from '../../ui/status.tsx';
import { toolNames, useAgents } from '../agents.ts';

type Options = [string, string][];

const SINCE: Options = [
  ['1h', 'In the last hour'],
  ['24h', 'In the last day'],
  ['7d', 'In the last week'],
  ['30d', 'In the last 30 days'],
];

const asWords = (table: object): Options => Object.keys(table).map((code) => [code, words(code)]);
const asGiven = (names: string[]): Options => names.map((name) => [name, name]);

export function RunFilters(): ReactNode {
  const { identity } = useSignedIn();
  const [{ cursor, ...filters }, setFilters] = useFilters();
  const [, setParams] = useSearchParams();
  const agents = useAgents().data ?? [];
  const select = (name: string, label: string, options: Options): ReactNode => (
    <Select
      label={label}
      value={filters[name] ?? ''}
      options={[['', 'Any'], ...options]}
      onValue={(value) => setFilters({ q: undefined, [name]: value })}
    />
  );

  return (
    <search className="filters">
      {/* A search drops the filters, which could hide the very run that is named. */}
      <Form key={`q ${filters.q}`} className="find" onValues={({ q = '' }) => setParams(q.trim() && { q: q.trim() })}>
        <label className="field">
          <span>Run id or idempotency key</span>
          <input type="search" name="q" defaultValue={filters.q} autoComplete="off" spellCheck={false} />
        </label>
        <button type="submit" className="icon-button" aria-label="Search">
          <Search />
        </button>
      </Form>
      {select('status', 'Status', asWords(RUN_TONES))}
      {select('agent', 'Agent', asGiven(agents.map(({ name }) => name)))}
      {select('tool', 'Tool', asGiven(toolNames(agents)))}
      {select('reason', 'Waiting for', asWords(WAITS))}
      {select('since', 'Started', SINCE)}
      {identity.tenant === null && (
        <label key={`tenant ${filters.tenant}`} className="field">
          <span>Tenant</span>
          <input
            defaultValue={filters.tenant}
            placeholder="Any"
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
            onBlur={({ target }) => {
              const tenant = target.value.trim();
              if (tenant !== (filters.tenant ?? '')) setFilters({ q: undefined, tenant });
            }}
          />
        </label>
      )}
      {Object.keys(filters).length > 0 && (
        <Link className="button" to="/runs">
          Clear
        </Link>
      )}
    </search>
  );
}
