import type { Job } from '../../platform/jobs/index.ts';
import type { TableRef } from '../model/table.ts';

// The jobs that a table's commit writes. The names are part of the stored format.

export const DEADLINE = 'deadline';
export const SHOW_TABLE = 'show-table';
export const RECORD_RESULT = 'record-result';
export const ANNOUNCE_RESULT = 'announce-result';

export const jobOf =
  (kind: string) =>
  ({ scopeId, id }: TableRef): Job => ({ kind, scopeId, id });

export const deadlineJob = jobOf(DEADLINE);
export const showJob = jobOf(SHOW_TABLE);
export const resultJob = jobOf(RECORD_RESULT);
export const announceJob = jobOf(ANNOUNCE_RESULT);
