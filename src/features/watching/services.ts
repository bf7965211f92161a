import type { Core } from '../../bot/feature.ts';
import type { Gathering } from '../../bot/index.ts';
import type { Request } from '../../platform/discord/index.ts';
import type { TableServices } from '../../table/index.ts';
import type { MatchRecord } from '../../table/model/index.ts';
import type { ChannelAccess } from './channel-access.ts';
import type { PlaybackStore } from './store.ts';

export interface WatchingServices
  extends TableServices,
    Pick<Core, 'applicationId' | 'api' | 'attach' | 'files'> {
  readonly visibleChannels: ChannelAccess;
  readonly playbacks: PlaybackStore;
  gatherings(request: Request): Promise<Gathering[]>;
  shareReplay(context: WatchingContext, record: MatchRecord, round?: number): Promise<unknown>;
}

export type WatchingContext = Request & WatchingServices;
