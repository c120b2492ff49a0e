import { ADMISSION } from './initial/admission.ts';
import { COMMIT_RUNS } from './initial/commit-runs.ts';
import { TABLES } from './initial/tables.ts';

export const INITIAL = [TABLES, ADMISSION, COMMIT_RUNS].join('');
