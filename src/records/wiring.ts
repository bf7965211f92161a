import type { JobHandlers } from '../platform/jobs/index.ts';
import { RECORD_RESULT } from '../table/store/index.ts';
import type { Records } from './records.ts';
import { EXPIRE_DATA } from './store/expiry-job.ts';

export const recordJobs = (records: Records): JobHandlers => ({
  [RECORD_RESULT]: { concurrency: 4, run: (job) => records.record(job) },
  [EXPIRE_DATA]: { concurrency: 4, run: (job) => records.housekeeping.expire(job.scopeId) },
});
