import { type Feature, nothingToForget } from '../../bot/feature.ts';
import { button } from '../../platform/discord/components.ts';
import { WATCHING } from './buttons.ts';
import { channelAccess } from './channel-access.ts';
import { watchingHandlers } from './handlers.ts';
import { showNextPosition } from './replay-player.ts';
import { replaySharer } from './replay-sharer.ts';
import type { WatchingServices } from './services.ts';
import { PLAY_REPLAY, playbackStore } from './store.ts';

export { liveTables } from './handlers.ts';

export const watchingFeature: Feature<WatchingServices> = {
  services: (core, features) => ({
    ...core.table,
    applicationId: core.applicationId,
    api: core.api,
    attach: core.attach,
    files: core.files,
    visibleChannels: channelAccess(core.api, core.clock),
    gatherings: (request) =>
      features.gather((feature, services) => feature.gatherings?.(services, request)),
    playbacks: playbackStore(core.database),
    shareReplay: replaySharer(core),
  }),
  buttons: watchingHandlers,
  jobs: (services) => ({
    [PLAY_REPLAY]: { concurrency: 8, run: (job) => showNextPosition(services, job) },
  }),
  forget: nothingToForget,
  addsTo: {
    match: ({ buttons }, table) => ({
      buttons: [button(buttons.replay, WATCHING.replay({ table }))],
    }),
    position: ({ buttons }, table, round, move) => ({
      buttons: [button(buttons.replay, WATCHING.replay({ table, round, move }))],
    }),
  },
};
