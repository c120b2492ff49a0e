import { userInfo } from 'node:os';

/** A container may run under a number that has no entry in its list of users. */
export function osUser(): string {
  try {
    return userInfo().username;
  } catch {
    return `uid ${process.getuid?.()}`;
  }
}
