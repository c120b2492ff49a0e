import { invalidRequest, type PauseRequest } from '@readback/core';
import { pauseSchema } from '@readback/engine';
import { renderPaused, renderPauses, renderResumed, renderWorkers } from '../render/fleet.ts';
import { flagsIn } from '../shell/flags.ts';
import { note, type OutputFlags, present } from '../shell/output.ts';
import { ask } from '../shell/session.ts';
import { existingStorage, type StorageFlags } from '../shell/storage.ts';

type Flags = StorageFlags & OutputFlags;
type PauseFlags = Flags & { tool?: string; tenant?: string; writes?: true; reason?: string };

const TARGETS = '--tool NAME, --tenant NAME or --writes';

const hasTarget = ({ tool, tenant, writes }: PauseFlags): boolean => (tool ?? tenant ?? writes) !== undefined;

function requestIn(flags: PauseFlags, verb: string): PauseRequest {
  if (!hasTarget(flags)) throw invalidRequest(`Say what to ${verb}: ${TARGETS}. \`readback pause\` lists the pauses.`);
  return flagsIn(pauseSchema, flags) as PauseRequest;
}

export async function workers(flags: Flags): Promise<void> {
  const data = await ask(existingStorage(flags), ({ fleet }) => fleet.workers());
  present(flags, { data }, () => renderWorkers(data));
}

async function listPauses(flags: Flags): Promise<void> {
  const data = await ask(existingStorage(flags), ({ pauses }) => pauses.list());
  present(flags, { data }, () => renderPauses(data));
  if (!flags.json) note(`This changed nothing. To pause, give ${TARGETS}.`);
}

export async function pause(flags: PauseFlags): Promise<void> {
  if (!hasTarget(flags) && flags.reason === undefined) return listPauses(flags);
  const request = requestIn(flags, 'pause');
  present(flags, await ask(existingStorage(flags), ({ pauses }) => pauses.pause(request)), renderPaused);
}

export async function resume(flags: PauseFlags): Promise<void> {
  const request = requestIn(flags, 'resume');
  present(flags, await ask(existingStorage(flags), ({ pauses }) => pauses.resume(request)), renderResumed);
}
