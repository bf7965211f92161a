import type { Feature } from '../../bot/feature.ts';
import { dailyHandlers } from './play.ts';
import { dailyButton } from './screens/buttons.ts';
import type { DailyServices } from './services.ts';
import { DAILY_SUMMARY, DailyStore } from './store.ts';
import { summaryPost } from './summary.ts';

export { openDaily } from './play.ts';
export { setSummary } from './summary.ts';

export const dailyFeature: Feature<DailyServices> = {
  services: ({ table: { settings, allowedChannels }, database, outbox, clock }) => ({
    daily: new DailyStore(database),
    settings,
    allowedChannels,
    outbox,
    clock,
  }),
  buttons: dailyHandlers,
  jobs: (services) => ({
    [DAILY_SUMMARY]: services.outbox.handler(summaryPost(services)),
  }),
  forget: ({ daily }, scopeId, userId) => daily.forget(scopeId, userId),
  addsTo: {
    home: (words) => ({ buttons: [dailyButton(words)] }),
    lessonEnd: (words) => ({ buttons: [dailyButton(words)] }),
  },
};
