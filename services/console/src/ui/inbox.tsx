// A list beside the item that is open. An item opens by its address, so one that arrives cannot take its place.
import type { UseQueryResult } from '@tanstack/react-query';
import { ArrowLeft, type LucideIcon, MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink, useLocation, useParams } from 'react-router';
import type { Page } from 'readback/client';
import { Pager } from './paging.tsx';
import { Empty, Loaded } from './states.tsx';

interface InboxProps<Item> {
  path: string;
  query: UseQueryResult<Page<Item>>;
  empty: { title: string; Icon: LucideIcon; children?: ReactNode };
  row(item: Item): ReactNode;
  detail(id: string): ReactNode;
}

export function Inbox<Item extends { id: string }>({ path, query, empty, row, detail }: InboxProps<Item>): ReactNode {
  const { id } = useParams();
  const { search, state } = useLocation();
  const isBare = !id && query.data?.data.length === 0;
  return (
    <div className="inbox" data-open={id !== undefined} data-bare={isBare}>
      <div className="card inbox-list">
        <Loaded query={query}>
          {({ data, nextCursor }) => (
            <>
              {data.length === 0 && <Empty {...empty} />}
              <ul>
                {data.map((item) => (
                  <li key={item.id}>
                    <NavLink to={{ pathname: `${path}/${item.id}`, search }} state={state}>
                      {row(item)}
                    </NavLink>
                  </li>
                ))}
              </ul>
              <Pager nextCursor={nextCursor} />
            </>
          )}
        </Loaded>
      </div>
      {id ? (
        <div key={id} className="inbox-detail">
          <Link className="back" to={{ pathname: path, search }} state={state}>
            <ArrowLeft /> Back to the list
          </Link>
          <div className="card">{detail(id)}</div>
        </div>
      ) : (
        !isBare && (
          <div className="inbox-detail">
            <Empty title="Choose one to see it in full" Icon={MousePointerClick} />
          </div>
        )
      )}
    </div>
  );
}
