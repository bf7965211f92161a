import type { Request } from '../../platform/discord/request.ts';
import type { TableServices } from '../../table/services.ts';
import type { ChannelAccess } from './channel-access.ts';
import type { ReplayPlayer } from './replay-player.ts';
import type { ReplaySharer } from './replay-sharer.ts';

export interface WatchingServices extends TableServices {
  readonly channelAccess: ChannelAccess;
  readonly replayPlayer: ReplayPlayer;
  readonly replaySharer: ReplaySharer;
}

export type WatchingContext = Request & WatchingServices;
