import type { ReactNode } from 'react';
import { createHashRouter, Link, Navigate, type RouteObject } from 'react-router';
import { ApprovalsPage } from './pages/approvals/page.tsx';
import { DoubtPage } from './pages/doubt/page.tsx';
import { RunPage } from './pages/run/page.tsx';
import { RunsPage } from './pages/runs/page.tsx';
import { TryPage } from './pages/try/page.tsx';
import { useSignedIn } from './session/context.ts';
import { SessionGate } from './session/gate.tsx';
import { SignInByLink } from './session/sign-in.tsx';
import { Allowed, SECTIONS, sectionsFor } from './shell/sections.tsx';
import { Shell } from './shell/shell.tsx';
import { Empty, Loading } from './ui/states.tsx';

function Home(): ReactNode {
  const [home = SECTIONS.runs] = sectionsFor(useSignedIn().identity);
  return <Navigate to={home.path} replace />;
}

const notFound = (
  <Empty title="There is no such page" heading="h1">
    <Link to="/">Go to the start</Link>
  </Empty>
);

const crashed = (
  <Empty title="This page could not be shown" heading="h1">
    <p>Readback may have been upgraded since it was opened.</p>
    <button type="button" className="button" onClick={() => location.reload()}>
      Reload
    </button>
  </Empty>
);

const pages: RouteObject[] = [
  { index: true, Component: Home },
  { path: 'runs', Component: RunsPage },
  { path: 'runs/:id', Component: RunPage },
  {
    element: <Allowed section={SECTIONS.approvals} />,
    children: [{ path: 'approvals/:id?', Component: ApprovalsPage }],
  },
  { element: <Allowed section={SECTIONS.doubt} />, children: [{ path: 'in-doubt/:id?', Component: DoubtPage }] },
  { element: <Allowed section={SECTIONS.try} />, children: [{ path: 'try', Component: TryPage }] },
  {
    element: <Allowed section={SECTIONS.fleet} />,
    // The charts are as large as all the rest.
    children: [
      { path: 'fleet', lazy: async () => ({ Component: (await import('./pages/fleet/page.tsx')).FleetPage }) },
    ],
  },
  { path: '*', element: notFound },
];

export function createRouter(): ReturnType<typeof createHashRouter> {
  return createHashRouter([
    { path: 'sign-in', Component: SignInByLink },
    {
      Component: SessionGate,
      errorElement: crashed,
      hydrateFallbackElement: <Loading />,
      children: [{ Component: Shell, children: [{ errorElement: crashed, children: pages }] }],
    },
  ]);
}
