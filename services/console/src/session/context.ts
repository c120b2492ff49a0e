import type { Identity, Permission, SessionView } from '@readback/core';
import { createContext, use } from 'react';
import type { Client } from 'readback/client';

export interface SignedIn {
  session: SessionView;
  identity: Identity;
  client: Client;
  may(permission: Permission): boolean;
  switchTo(identityId: string): void;
}

export const SignedInContext = createContext<SignedIn | null>(null);

export const useSignedIn = (): SignedIn => use(SignedInContext) as SignedIn;
