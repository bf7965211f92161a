import type { Clock } from '../base/clock.ts';
import { KeyedQueue } from '../base/keyed-queue.ts';
import type { Thinker } from '../computer/thinker.ts';
import { Queues } from '../features/queue/queues.ts';
import { Reviews } from '../features/review/reviews.ts';
import { type TournamentDelivery, tournamentDelivery } from '../features/tournament/delivery.ts';
import { Tournaments } from '../features/tournament/tournaments.ts';
import { ChannelAccess } from '../features/watching/channel-access.ts';
import { ReplayPlayer } from '../features/watching/replay-player.ts';
import { ReplaySharer } from '../features/watching/replay-sharer.ts';
import type { Api } from '../platform/delivery/api/api.ts';
import { Chatter } from '../platform/delivery/chatter.ts';
import { PaintQueue } from '../platform/delivery/paint-queue.ts';
import { type Attach, attacher } from '../platform/delivery/payload.ts';
import { ReplyFiles } from '../platform/delivery/reply-files.ts';
import { UploadBans } from '../platform/delivery/upload-bans.ts';
import type { JobStore } from '../platform/jobs/storage.ts';
import { Records } from '../records/records.ts';
import type { Painter } from '../render/painter.ts';
import type { TableStore } from '../table/model/storage.ts';
import type { TableRef } from '../table/model/table.ts';
import { AllowedChannels } from '../table/play/allowed-channels.ts';
import { type TableDelivery, tableDelivery } from '../table/play/table-delivery.ts';
import { Tables } from '../table/tables.ts';
import type { Stores } from './stores.ts';

export interface Chance {
  hex(bytes: number): string;
  /** A random whole number under the bound. */
  below(bound: number): number;
}

/** What the bot takes from outside, so that a test or a simulation can supply its own. */
export interface Dependencies extends Stores {
  readonly applicationId: string;
  readonly api: Api;
  readonly painter: Painter;
  readonly thinker: Thinker;
  readonly clock: Clock;
  readonly chance: Chance;
  readonly report: (error: unknown, ref?: TableRef) => void;
}

/** The parts of one bot process that handlers use. */
export interface Services
  extends Pick<Dependencies, 'applicationId' | 'api' | 'thinker' | 'clock'> {
  /** Tells this process from any other, past or present. */
  readonly processId: string;
  readonly tables: Tables;
  readonly store: Pick<TableStore, 'settings' | 'changeSettings'>;
  readonly jobs: Pick<JobStore, 'schedule' | 'remove'>;
  readonly records: Records;
  readonly ladders: Stores['ladderStore'];
  readonly reviews: Reviews;
  readonly daily: Stores['dailyStore'];
  readonly delivery: TableDelivery;
  readonly tournaments: Tournaments;
  readonly tournamentDelivery: TournamentDelivery;
  readonly chatter: Chatter;
  readonly pictures: PaintQueue;
  readonly attach: Attach;
  readonly files: ReplyFiles;
  readonly queues: Queues;
  readonly channelAccess: ChannelAccess;
  readonly replayPlayer: ReplayPlayer;
  readonly replaySharer: ReplaySharer;
  readonly below: Chance['below'];
  readonly announcements: Stores['announcementStore'];
  readonly challenges: Stores['challengeStore'];
  readonly allowedChannels: AllowedChannels;
  /** Presses that would open the same table, by the offer or the match that they are about. */
  readonly openings: KeyedQueue;
}

export function createServices(
  dependencies: Dependencies,
  onChannelGone: (ref: TableRef) => void,
): Services {
  const { applicationId, api, thinker, clock, chance, report, tableStore: store } = dependencies;
  const processId = chance.hex(4);
  const tables = new Tables({ store, clock, newSecret: () => chance.hex(32) });
  const records = new Records(dependencies.recordStore, clock);
  const chatter = new Chatter();
  const pictures = new PaintQueue(dependencies.painter, clock);
  const uploads = {
    applicationId,
    attach: attacher(pictures, report),
    bans: new UploadBans(clock),
  };
  const shared = { api, clock, processId, chatter };
  const delivery = tableDelivery(
    { ...shared, ...uploads, store: dependencies.deliveryStore, onChannelGone, report },
    tables,
    records,
  );
  const tournaments = new Tournaments(dependencies.tournamentStore, clock, () => chance.hex(16));
  const files = new ReplyFiles(uploads);
  const { below } = chance;
  return {
    ...shared,
    applicationId,
    thinker,
    tables,
    store,
    daily: dependencies.dailyStore,
    jobs: dependencies.jobStore,
    ladders: dependencies.ladderStore,
    records,
    delivery,
    tournaments,
    tournamentDelivery: tournamentDelivery(
      { ...shared, ...uploads, store: dependencies.deliveryStore, report },
      tournaments,
    ),
    pictures,
    attach: uploads.attach,
    files,
    queues: new Queues({ ...dependencies, delivery, records }),
    channelAccess: new ChannelAccess(api, clock),
    replayPlayer: new ReplayPlayer({
      ...shared,
      ...uploads,
      store: dependencies.playbackStore,
      records,
      files,
    }),
    replaySharer: new ReplaySharer({ ...dependencies, ...uploads }),
    below,
    announcements: dependencies.announcementStore,
    challenges: dependencies.challengeStore,
    allowedChannels: new AllowedChannels(store, api, clock),
    reviews: new Reviews(thinker),
    openings: new KeyedQueue(),
  };
}
