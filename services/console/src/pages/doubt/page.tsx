import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSignedIn } from '../../session/context.ts';
import { Inbox } from '../../ui/inbox.tsx';
import { PageHeader } from '../../ui/layout.tsx';
import { PAGE_SIZE, useFilters } from '../../ui/paging.tsx';
import { Text } from '../../ui/text.tsx';
import { Ago } from '../../ui/time.tsx';
import { headline, Operation } from './operation.tsx';

export function DoubtPage(): ReactNode {
  const { client } = useSignedIn();
  const [{ cursor }] = useFilters();
  const query = useQuery({
    queryKey: ['operations', cursor],
    queryFn: ({ signal }) => client.operations.list({ status: 'unconfirmed', cursor, limit: PAGE_SIZE }, { signal }),
  });
  return (
    <>
      <PageHeader title="In doubt" lead="Changes that were sent, and that the destination has not confirmed." />
      <Inbox
        path="/in-doubt"
        query={query}
        empty={{ title: 'No change is unconfirmed', Icon: CircleCheck }}
        row={(operation) => (
          <>
            <strong className="clamp">
              <Text>{headline(operation)}</Text>
            </strong>
            <span className="muted small">
              <Text>{operation.tenant}</Text> · sent <Ago at={operation.sentAt} />
            </span>
          </>
        )}
        detail={(id) => <Operation id={id} />}
      />
    </>
  );
}
