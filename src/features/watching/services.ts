import type { Core } from '../../bot/feature.ts';
import type { Request } from '../../platform/discord/request.ts';
import type { MatchRecord } from '../../table/model/record.ts';
import type { TableServices } from '../../table/services.ts';
import type { ChannelAccess } from './channel-access.ts';
import type { PlaybackStore } from './store.ts';

export interface WatchingServices
  extends TableServices,
    Pick<Core, 'applicationId' | 'api' | 'attach' | 'files'> {
  readonly visibleChannels: ChannelAccess;
  readonly playbacks: PlaybackStore;
  shareReplay(context: WatchingContext, record: MatchRecord, round?: number): Promise<unknown>;
}

export type WatchingContext = Request & WatchingServices;
