import { ADMISSION } from './initial/admission.ts';
import { COMMIT_RUNS } from './initial/commit-runs.ts';
import { INTAKE } from './initial/intake.ts';
import { OUTBOX } from './initial/outbox.ts';
import { SHARING } from './initial/sharing.ts';
import { TABLES } from './initial/tables.ts';

export const INITIAL = [TABLES, ADMISSION, SHARING, INTAKE, OUTBOX, COMMIT_RUNS].join('');
