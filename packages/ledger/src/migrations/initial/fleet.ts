import { BY_INDEX } from './planning.ts';

export const FLEET = /* sql */ `
create table readback.workers (
  id uuid primary key,
  host text not null,
  pid integer not null,
  version text not null,
  abilities text not null,
  started_at bigint not null,
  seen_at bigint not null
);

-- When each pause last ended.
create table readback.resumes (scope text primary key, at bigint not null);

create index runs_paused on readback.runs (paused_by) where paused_by is not null;

-- Every open run has a time at which it is swept. Reading that index spares the commit path one of its own.
-- A few ended runs have such a time too, while a write of theirs is being asked about.
create function readback.swept_runs()
returns table (id uuid, tenant text, agent text, status text, wait text, wait_since bigint, admitted boolean)
language sql stable ${BY_INDEX}
as $$
  select id, tenant, agent, status, wait, wait_since, waiting_priority is null
  from readback.runs where sweep_at is not null
$$;
`;
