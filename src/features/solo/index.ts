import type { Feature } from '../../bot/feature.ts';
import { soloHandlers } from './handlers.ts';
import { SOLO_ENDED } from './model/game.ts';
import { SOLO_HOOKS } from './screens/additions.ts';
import { ladderStats } from './screens/ladder.ts';
import type { SoloServices } from './services.ts';
import { startSolo } from './start.ts';
import { ladderStore } from './store.ts';

export { startSolo };

export const soloFeature: Feature<SoloServices> = {
  services: ({ table: { tables, delivery, records, addedTo, settings }, database, thinker }) => ({
    tables,
    delivery,
    records,
    addedTo,
    settings,
    ladders: ladderStore(database),
    thinker,
  }),
  buttons: soloHandlers,
  jobs: ({ ladders }) => ({ [SOLO_ENDED]: { concurrency: 4, run: (job) => ladders.enter(job) } }),
  statsSections: async ({ ladders }, words, scopeId, userId) =>
    ladderStats(words, await ladders.load(scopeId, userId)),
  starter: ({ solo }) => ({ label: solo.start, line: '/domino solo' }),
  forget: ({ ladders }, scopeId, userId) => ladders.forget(scopeId, userId),
  botChallenged: (context, preset) => startSolo(context, { preset }),
  addsTo: SOLO_HOOKS,
};
