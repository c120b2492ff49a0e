import { Toast } from '@base-ui/react/toast';
import type { Identity, SessionView } from '@readback/core';
import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Outlet } from 'react-router';
import { createQueries } from '../shell/queries.ts';
import { Loaded } from '../ui/states.tsx';
import { clientFor, recheckSession, sessionQuery } from './api.ts';
import { type SignedIn, SignedInContext } from './context.ts';
import { SignInForm } from './sign-in.tsx';

/** Kept for each tab, so that two tabs can be two people. */
const CHOSEN = 'readback.identity';

export function SessionGate(): ReactNode {
  const query = useQuery(sessionQuery);
  const [chosen, setChosen] = useState(() => sessionStorage.getItem(CHOSEN));
  const [wasSignedIn, setWasSignedIn] = useState(false);
  if (query.data && !wasSignedIn) setWasSignedIn(true);

  function switchTo(id: string): void {
    sessionStorage.setItem(CHOSEN, id);
    setChosen(id);
  }

  return (
    <Loaded query={query}>
      {(session) => {
        const identity = session?.identities.find(({ id }) => id === chosen) ?? session?.identities[0];
        if (!session || !identity) return <SignInForm notice={wasSignedIn ? 'Your sign-in has ended.' : null} />;
        return <As key={identity.id + session.csrfToken} {...{ session, identity, switchTo }} />;
      }}
    </Loaded>
  );
}

/** Each identity has a cache of its own, so that nothing that one was shown is shown to the next. */
function As(props: { session: SessionView; identity: Identity; switchTo(id: string): void }): ReactNode {
  const { session, identity } = props;
  const [queries] = useState(() => createQueries(recheckSession));
  const [client] = useState(() => clientFor(session, identity));
  const signedIn: SignedIn = { ...props, client, may: (permission) => identity.permissions.includes(permission) };
  return (
    <SignedInContext value={signedIn}>
      <QueryClientProvider client={queries}>
        <Toast.Provider>
          <Outlet />
        </Toast.Provider>
      </QueryClientProvider>
    </SignedInContext>
  );
}
