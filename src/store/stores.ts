import type { DeliveryStore } from '../delivery/storage.ts';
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
import type { JobStore, StoreWatcher } from '../jobs/storage.ts';
import type { RecordStore } from '../records/storage.ts';
import type { AnnouncementStore, TableStore } from '../tables/storage.ts';
import { announcementStore } from './announcement-store.ts';
import type { Database } from './database.ts';
import { deliveryStore } from './delivery-store.ts';
import { jobStore, watchedDatabase } from './job-store.ts';
import { recordStore } from './record-store.ts';
import { tableStore } from './table-store.ts';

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
