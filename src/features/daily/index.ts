import type { Feature } from '../../bot/feature.ts';
import { dailyButton } from './buttons.ts';
import { makePuzzlesAhead } from './model/puzzles.ts';
import { dailyHandlers } from './play.ts';
import { puzzleStats } from './screens/stats.ts';
import type { DailyServices } from './services.ts';
import { changeZone, DAILY_SUMMARY, dailyStore } from './store.ts';
import { summaryPost } from './summary.ts';

export { openDaily } from './play.ts';
export { setSummary, summaryState } from './summary.ts';

export const dailyFeature: Feature<DailyServices> = {
  services: ({
    table: { settings, allowedChannels },
    database,
    outbox,
    clock,
    records,
    uptime,
  }) => ({
    daily: dailyStore(database),
    settings,
    allowedChannels,
    outbox,
    clock,
    records,
    uptime,
  }),
  buttons: dailyHandlers,
  jobs: (services) => ({ [DAILY_SUMMARY]: services.outbox.handler(summaryPost(services)) }),
  warmUp: makePuzzlesAhead,
  starter: ({ daily }) => ({ label: daily.buttons.today, line: '/domino daily' }),
  statsSections: async ({ daily }, words, scopeId, userId) =>
    puzzleStats(words, await daily.progress(scopeId, userId)),
  forget: ({ daily }, scopeId, userId) => daily.forget(scopeId, userId),
  zoneChanged: async ({ uptime }, tx, change) =>
    changeZone(tx, change, await uptime.pastOutages(change.scopeId)),
  addsTo: {
    home: (words) => ({ buttons: [dailyButton(words)] }),
    lessonEnd: (words) => ({ buttons: [dailyButton(words)] }),
  },
};
