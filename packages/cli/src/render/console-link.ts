import type { Role } from '@readback/core';

/** The keys are in the fragment, which a browser sends to no server. */
export function consoleLink(url: string | null, { approver, operator, submitter }: Record<Role, string>): string {
  return `${url}/#/sign-in?keys=${[approver, operator, submitter].join(',')}`;
}
