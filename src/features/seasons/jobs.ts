import type { JobHandler } from '../../platform/jobs/job.ts';
import { MOVE_ROLE } from '../../records/model/champion-role.ts';
import { ANNOUNCE_SEASON, END_SEASON } from '../../records/model/season-end.ts';
import { announceSeason } from './announce-season.ts';
import { moveRole } from './move-role.ts';
import type { SeasonsServices } from './services.ts';

/** Every server's month ends at the same instant, so these run few at a time and leave room for play. */
export const seasonJobs = (services: SeasonsServices): Record<string, JobHandler> => ({
  [END_SEASON]: { concurrency: 2, run: (job) => services.records.monthly.endIfDue(job.scopeId) },
  [ANNOUNCE_SEASON]: { concurrency: 2, run: (job) => announceSeason(services, job) },
  [MOVE_ROLE]: { concurrency: 2, run: (job) => moveRole(services, job) },
});
