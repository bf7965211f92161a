import type { ChallengeStore } from '../features/challenge/model/challenges.ts';
import { challengeStore } from '../features/challenge/store.ts';
import type { DailyStore } from '../features/daily/model/storage.ts';
import { dailyStore } from '../features/daily/store.ts';
import type { QueueStore } from '../features/queue/model/storage.ts';
import { queueStore } from '../features/queue/store.ts';
import { type LadderStore, ladderStore } from '../features/solo/store.ts';
import type { TournamentStore } from '../features/tournament/model/storage.ts';
import { tournamentStore } from '../features/tournament/store.ts';
import type { PlaybackStore } from '../features/watching/model/playback.ts';
import { playbackStore } from '../features/watching/store.ts';
import type { DeliveryStore } from '../platform/delivery/storage.ts';
import { deliveryStore } from '../platform/delivery/store.ts';
import type { JobStore, StoreWatcher } from '../platform/jobs/storage.ts';
import { jobStore, watchedDatabase } from '../platform/jobs/store.ts';
import type { Database } from '../platform/store/database.ts';
import type { RecordStore } from '../records/model/storage.ts';
import { recordStore } from '../records/store/store.ts';
import type { AnnouncementStore, TableStore } from '../table/model/storage.ts';
import { announcementStore } from '../table/store/announcements.ts';
import { tableStore } from '../table/store/tables.ts';

export interface Stores {
  readonly tableStore: TableStore;
  readonly tournamentStore: TournamentStore;
  readonly recordStore: RecordStore;
  readonly dailyStore: DailyStore;
  readonly deliveryStore: DeliveryStore;
  readonly playbackStore: PlaybackStore;
  readonly queueStore: QueueStore;
  readonly jobStore: JobStore;
  readonly ladderStore: LadderStore;
  readonly announcementStore: AnnouncementStore;
  readonly challengeStore: ChallengeStore;
}

/** One process's stores. The job store hears of the jobs that any of them writes. */
export function storesOn(database: Database): Stores {
  const watchers = new Set<StoreWatcher>();
  const watched = watchedDatabase(database, watchers);
  return {
    tableStore: tableStore(watched),
    tournamentStore: tournamentStore(watched),
    recordStore: recordStore(watched),
    dailyStore: dailyStore(watched),
    deliveryStore: deliveryStore(watched),
    playbackStore: playbackStore(watched),
    queueStore: queueStore(watched),
    jobStore: jobStore(watched, watchers),
    ladderStore: ladderStore(watched),
    announcementStore: announcementStore(watched),
    challengeStore: challengeStore(watched),
  };
}
