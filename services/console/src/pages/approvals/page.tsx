import { useQuery } from '@tanstack/react-query';
import { Inbox as InboxIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ApprovalFilter, ApprovalView } from 'readback/client';
import { useSignedIn } from '../../session/context.ts';
import { Select } from '../../ui/form.tsx';
import { words } from '../../ui/format.ts';
import { Inbox } from '../../ui/inbox.tsx';
import { PageHeader } from '../../ui/layout.tsx';
import { PAGE_SIZE, useFilters } from '../../ui/paging.tsx';
import { APPROVAL_TONES, Badge, Status } from '../../ui/status.tsx';
import { Text } from '../../ui/text.tsx';
import { Ago } from '../../ui/time.tsx';
import { Approval } from './approval.tsx';

const STATUSES = [...Object.keys(APPROVAL_TONES), 'any'].map((status) => [status, words(status)] as const);

export function ApprovalsPage(): ReactNode {
  const { client } = useSignedIn();
  const [{ status = 'pending', cursor }, setFilters] = useFilters();
  const query = useQuery({
    queryKey: ['approvals', status, cursor],
    queryFn: ({ signal }) => client.approvals.list({ status, cursor, limit: PAGE_SIZE } as ApprovalFilter, { signal }),
  });
  return (
    <>
      <PageHeader title="Approvals" lead="Changes that are not sent until a person says so.">
        <Select label="Status" value={status} options={STATUSES} onValue={(value) => setFilters({ status: value })} />
      </PageHeader>
      <Inbox
        path="/approvals"
        query={query}
        empty={{ title: status === 'pending' ? 'Nothing is waiting for you' : 'There are none', Icon: InboxIcon }}
        row={(approval) => <Row approval={approval} />}
        detail={(id) => <Approval id={id} />}
      />
    </>
  );
}

function Row({ approval }: { approval: ApprovalView }): ReactNode {
  const { summary, actor, status, expiresAt, requestedAt, possibleDuplicate } = approval;
  return (
    <>
      <strong className="clamp">
        <Text>{summary}</Text>
      </strong>
      <span className="muted small">
        <Text>{actor.id}</Text> asked <Ago at={requestedAt} />
        {status === 'pending' && (
          <>
            {' '}
            · expires <Ago at={expiresAt} />
          </>
        )}
      </span>
      {status !== 'pending' && <Status of={status} tones={APPROVAL_TONES} />}
      {possibleDuplicate && <Badge tone="warn">Possible duplicate</Badge>}
    </>
  );
}
