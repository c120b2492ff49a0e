import { ADMISSION } from './initial/admission.ts';
import { COMMIT_RUNS } from './initial/commit-runs.ts';
import { FLEET } from './initial/fleet.ts';
import { INTAKE } from './initial/intake.ts';
import { OUTBOX } from './initial/outbox.ts';
import { OUTCOMES } from './initial/outcomes.ts';
import { READS } from './initial/reads.ts';
import { REPAIR } from './initial/repair.ts';
import { SESSIONS } from './initial/sessions.ts';
import { SHARING } from './initial/sharing.ts';
import { TABLES } from './initial/tables.ts';

export const INITIAL = [
  TABLES,
  ADMISSION,
  SHARING,
  INTAKE,
  OUTBOX,
  FLEET,
  REPAIR,
  OUTCOMES,
  SESSIONS,
  READS,
  COMMIT_RUNS,
].join('');
