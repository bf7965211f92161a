import { challengeExpiry } from '../features/challenge/closing.ts';
import { EXPIRE_CHALLENGES } from '../features/challenge/model/challenges.ts';
import { cleanUpHandler, DELETE_TEST_MESSAGE } from '../features/check/clean-up.ts';
import { DAILY_SUMMARY } from '../features/daily/model/storage.ts';
import { postSummary } from '../features/daily/summary.ts';
import { SEAT_NEXT } from '../features/queue/model/queue.ts';
import { seasonHandlers } from '../features/seasons/jobs.ts';
import { SOLO_ENDED } from '../features/solo/model/game.ts';
import { tournamentJobs } from '../features/tournament/director.ts';
import { PLAY_REPLAY } from '../features/watching/model/playback.ts';
import type { JobHandler } from '../platform/jobs/job.ts';
import type { Uptime } from '../platform/jobs/uptime.ts';
import { EXPIRE_DATA } from '../records/model/storage.ts';
import { Deadlines } from '../table/deadlines.ts';
import { ANNOUNCE_RESULT, DEADLINE, RECORD_RESULT, SHOW_TABLE } from '../table/model/jobs.ts';
import type { Table } from '../table/model/table.ts';
import { announceResult } from '../table/play/announce-result.ts';
import type { Services } from './services.ts';

/** Every kind of job, and what runs it. */
export function jobHandlers(
  services: Services,
  uptime: Uptime,
  onChange: (table: Table) => void,
): Record<string, JobHandler> {
  const { tables, records, delivery, thinker, clock } = services;
  const deadlines = new Deadlines({
    tables,
    thinker,
    clock,
    onChange,
    outagesOf: (scopeId) => uptime.outages(scopeId),
    shownAt: (table, userId) => delivery.shownAt(table, userId, table.step),
  });
  return {
    // After an outage many tables are due at once, and players' taps must still get through.
    [DEADLINE]: { concurrency: 64, run: (job) => deadlines.run(job) },
    [SHOW_TABLE]: delivery,
    [SEAT_NEXT]: services.queues,
    [PLAY_REPLAY]: services.replayPlayer,
    [RECORD_RESULT]: { concurrency: 4, run: (job) => records.record(job) },
    [SOLO_ENDED]: { concurrency: 4, run: (job) => services.ladders.enter(job) },
    [DAILY_SUMMARY]: { concurrency: 2, run: (job) => postSummary(services, job) },
    [ANNOUNCE_RESULT]: { concurrency: 4, run: (job) => announceResult(services, job) },
    [EXPIRE_DATA]: { concurrency: 4, run: (job) => records.housekeeping.expire(job.scopeId) },
    ...seasonHandlers(services),
    [EXPIRE_CHALLENGES]: challengeExpiry(services),
    ...tournamentJobs(services, uptime),
    [DELETE_TEST_MESSAGE]: cleanUpHandler(services),
  };
}
