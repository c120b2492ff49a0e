// The parts of the console, and who is shown each.
import type { Identity, Permission } from '@readback/core';
import { Activity, CircleQuestionMark, Inbox, List, type LucideIcon, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import type { Client, Page } from 'readback/client';
import { useSignedIn } from '../session/context.ts';
import { Empty } from '../ui/states.tsx';

export interface Section {
  path: string;
  label: string;
  Icon: LucideIcon;
  takes?: Permission;
  /** What waits there for a person. */
  waiting?(client: Client, limit: number): Promise<Page<unknown>>;
}

export const SECTIONS = {
  approvals: {
    path: '/approvals',
    label: 'Approvals',
    Icon: Inbox,
    takes: 'decide an approval',
    waiting: (client, limit) => client.approvals.list({ limit }),
  },
  fleet: { path: '/fleet', label: 'Fleet', Icon: Activity, takes: 'see the fleet' },
  doubt: {
    path: '/in-doubt',
    label: 'In doubt',
    Icon: CircleQuestionMark,
    takes: 'resolve or recheck an operation',
    waiting: (client, limit) => client.operations.list({ status: 'unconfirmed', limit }),
  },
  runs: { path: '/runs', label: 'Runs', Icon: List },
  try: { path: '/try', label: 'Try an agent', Icon: Play, takes: 'start or continue a run' },
} satisfies Record<string, Section>;

const mayOpen = ({ permissions }: Identity, { takes }: Section): boolean => !takes || permissions.includes(takes);

export const sectionsFor = (identity: Identity): Section[] =>
  Object.values(SECTIONS).filter((section) => mayOpen(identity, section));

export function Allowed({ section }: { section: Section }): ReactNode {
  const { identity, session, switchTo } = useSignedIn();
  if (mayOpen(identity, section)) return <Outlet />;
  const other = session.identities.find((each) => mayOpen(each, section));
  return (
    <Empty title={`${section.label} is not open to your role`} heading="h1" Icon={section.Icon}>
      <p>
        Your key has the role {identity.role}, and cannot {section.takes}.
      </p>
      {other && (
        <button type="button" className="button" onClick={() => switchTo(other.id)}>
          Switch to {other.role}
        </button>
      )}
    </Empty>
  );
}
