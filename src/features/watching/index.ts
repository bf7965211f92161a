import type { Feature } from '../../bot/feature.ts';
import { nothingToForget } from '../../bot/feature.ts';
import { button } from '../../platform/discord/components.ts';
import { WATCHING } from './buttons.ts';
import { ChannelAccess } from './channel-access.ts';
import { watchingHandlers } from './handlers.ts';
import { ReplayPlayer } from './replay-player.ts';
import { ReplaySharer } from './replay-sharer.ts';
import type { WatchingServices } from './services.ts';
import { PLAY_REPLAY, PlaybackStore } from './store.ts';

export { liveTables } from './live-tables.ts';

export const watchingFeature: Feature<WatchingServices> = {
  services: (core) => ({
    ...core.table,
    channelAccess: new ChannelAccess(core.api, core.clock),
    replayPlayer: new ReplayPlayer({ ...core, store: new PlaybackStore(core.database) }),
    replaySharer: new ReplaySharer(core),
  }),
  buttons: watchingHandlers,
  jobs: ({ replayPlayer }) => ({ [PLAY_REPLAY]: replayPlayer }),
  forget: nothingToForget,
  addsTo: {
    clubHelp: ({ watching }) => ({ text: watching.help }),
    match: ({ buttons }, table) => ({
      buttons: [button(buttons.replay, WATCHING.replay({ table }))],
    }),
    position: ({ buttons }, table, round, move) => ({
      buttons: [button(buttons.replay, WATCHING.replay({ table, round, move }))],
    }),
  },
};
