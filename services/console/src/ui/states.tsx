// What stands in for data that is absent, late or out of reach.
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, Info, type LucideIcon, SearchX, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ReadbackError } from 'readback/client';
import { hasCode, isOutage } from '../shell/queries.ts';
import type { Tone } from './status.tsx';
import { Text } from './text.tsx';

const ICONS: Partial<Record<Tone, LucideIcon>> = { good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

export function Notice({
  tone,
  role,
  children,
}: {
  tone: Tone;
  role?: 'alert' | 'status';
  children: ReactNode;
}): ReactNode {
  const Icon = ICONS[tone] ?? Info;
  return (
    <div className="notice" data-tone={tone} role={role}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function Failure({ error }: { error: Error }): ReactNode {
  return (
    <Notice tone="bad" role="alert">
      <Text>{hasCode(error, 'connection_failed') ? 'Readback cannot be reached.' : error.message}</Text>
      {error instanceof ReadbackError && error.mayBeStored && ' It may have gone through all the same.'}
    </Notice>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

interface EmptyProps {
  title: string;
  /** Set when this is all that the page holds. */
  heading?: 'h1';
  Icon?: LucideIcon;
  children?: ReactNode;
}

export function Empty({ title, heading, Icon = SearchX, children }: EmptyProps): ReactNode {
  const Title = heading ?? 'strong';
  return (
    <div className="empty">
      <Icon />
      <Title>{title}</Title>
      {children}
    </div>
  );
}

/** In an outage the last data stays, under the banner that gives its age. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}): ReactNode {
  const { error, refetch, errorUpdateCount, isPlaceholderData } = query;
  // The rows of an earlier filter may bridge a wait, but not a failure.
  const data = isPlaceholderData && errorUpdateCount > 0 ? undefined : query.data;
  // Each new try at data that never came clears the error, which would make it flicker.
  const [earlier, setEarlier] = useState(error);
  if (error && error !== earlier) setEarlier(error);
  const failure = error ?? (data === undefined && errorUpdateCount > 0 ? earlier : null);

  if (data !== undefined && (!failure || isOutage(failure))) return children(data);
  if (!failure) return <Loading />;
  return (
    <div className="padded stack failed">
      <Failure error={failure} />
      <button type="button" className="button" onClick={() => refetch()}>
        Try again
      </button>
    </div>
  );
}
