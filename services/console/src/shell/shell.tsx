import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { NavLink, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { useSignedIn } from '../session/context.ts';
import { Toasts } from '../ui/toasts.tsx';
import { Brand } from './brand.tsx';
import { ConnectionBanner } from './connection.tsx';
import { IdentityMenu } from './identity-menu.tsx';
import { type Section, sectionsFor } from './sections.tsx';

const MOST_COUNTED = 9;

export function Shell(): ReactNode {
  const { identity } = useSignedIn();
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  // When the link that was followed has gone with its page, the keyboard would start again from the top.
  useEffect(() => {
    if (pathname && document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <div className="shell">
      <header className="sidebar">
        <button type="button" className="button skip" onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <Brand />
        <nav aria-label="Console">
          {sectionsFor(identity).map((section) => (
            <SectionLink key={section.path} section={section} />
          ))}
        </nav>
        <IdentityMenu />
      </header>
      <main ref={main} tabIndex={-1}>
        <ConnectionBanner />
        <div className="page">
          <Outlet />
        </div>
      </main>
      <Toasts />
      <ScrollRestoration />
    </div>
  );
}

function SectionLink({ section: { path, label, Icon, waiting } }: { section: Section }): ReactNode {
  const { client } = useSignedIn();
  const { data: page } = useQuery({
    queryKey: ['waiting', path],
    queryFn: waiting ? () => waiting(client, MOST_COUNTED) : skipToken,
  });
  return (
    <NavLink to={path}>
      <Icon />
      {label}
      {page && page.data.length > 0 && (
        <span className="count">
          {page.data.length}
          {page.nextCursor && '+'}
          <span className="visually-hidden"> waiting</span>
        </span>
      )}
    </NavLink>
  );
}
