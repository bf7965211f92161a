import type { Feature } from '../../bot/feature.ts';
import { DAILY_SUMMARY } from './model/storage.ts';
import { dailyHandlers } from './play.ts';
import { dailyButton } from './screens/buttons.ts';
import type { DailyServices } from './services.ts';
import { dailyStore } from './store.ts';
import { postSummary } from './summary.ts';

export const dailyFeature: Feature<DailyServices> = {
  services: ({ table: { store, allowedChannels }, database, api, clock }) => ({
    daily: dailyStore(database),
    store,
    allowedChannels,
    api,
    clock,
  }),
  buttons: dailyHandlers,
  jobs: (services) => ({
    [DAILY_SUMMARY]: { concurrency: 2, run: (job) => postSummary(services, job) },
  }),
  forget: ({ daily }, scopeId, userId) => daily.forget(scopeId, userId),
  homeButton: dailyButton,
};
