import type { ActionView, Retried } from '@readback/core';
import { type Columns, fields } from '../shell/output.ts';

export const ACTION_COLUMNS: Columns<ActionView> = {
  AT: ({ at }) => at,
  ACTION: ({ action }) => action,
  OUTCOME: ({ outcome }) => outcome,
  OBJECT: ({ object }) => `${object.type} ${object.id}`,
  TENANT: ({ tenant }) => tenant ?? '(all)',
  BY: ({ by }) => [by.via, by.keyId, by.name].filter(Boolean).join(' '),
  ACTOR: ({ actor }) => actor?.id,
  REASON: ({ reason }) => reason,
};

const SKIPPED: Record<keyof Retried['skipped'], string> = {
  open: 'open again',
  changed: 'changed in the meantime',
  erased: 'erased',
  in_doubt: 'a write is unconfirmed',
  no_outage: 'not ended by an outage',
  deadline: 'past the deadline',
  budget: 'the budget is spent',
  history: 'the model cannot continue',
};

export function renderRetried({ dryRun, retried, skipped }: Retried): string[] {
  const left = Object.entries(SKIPPED).map(([why, words]) => [
    `Skipped: ${words}`,
    skipped[why as keyof typeof SKIPPED],
  ]);
  return fields({ [dryRun ? 'Would be retried' : 'Retried']: retried, ...Object.fromEntries(left) });
}
