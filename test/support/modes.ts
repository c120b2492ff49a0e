import { describe, inject } from 'vitest';

export type Mode = 'embedded' | 'postgres' | 'fleet';

export const SERVER_MODES: Mode[] = ['postgres', 'fleet'];
const MODES: Mode[] = ['embedded', ...SERVER_MODES];

/** Runs a suite in each mode. With no servers, their modes are reported as skipped. */
export function describeModes(name: string, suite: (mode: Mode) => void, modes = MODES): void {
  for (const mode of modes) {
    describe.skipIf(mode !== 'embedded' && inject('servers') === null)(`${name} (${mode})`, () => suite(mode));
  }
}

/** For logic that cannot differ by mode: runs a suite in the quickest mode that there is. */
export function describeOneMode(name: string, suite: (mode: Mode) => void): void {
  describeModes(name, suite, [inject('servers') ? 'fleet' : 'embedded']);
}
