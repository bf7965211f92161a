import type { Feature } from '../../bot/feature.ts';
import { leftLine } from './calling.ts';
import { queueHandlers } from './handlers.ts';
import { forget, playOn, voidMatch } from './model/calls.ts';
import { SEAT_NEXT } from './model/queue.ts';
import { changeEveryQueue, lineGonePost, seatNext } from './queues.ts';
import { QUEUE_HOOKS } from './screens/line.ts';
import { PLACE_HOOK } from './screens/place.ts';
import type { QueueServices } from './services.ts';
import { LINE_GONE, QueueStore } from './store.ts';

export { joinLine } from './calling.ts';

export const queueFeature: Feature<QueueServices> = {
  services({ table, database, outbox, clock, chance }) {
    const { tables, delivery, records, addedTo, mentions, blocks } = table;
    const queues = new QueueStore(database);
    return { queues, tables, delivery, records, addedTo, mentions, blocks, outbox, clock, chance };
  },
  buttons: queueHandlers,
  // Many run at once, since each spends its time waiting for Discord.
  jobs: (services) => ({
    [SEAT_NEXT]: { concurrency: 200, run: (job) => seatNext(services, job) },
    [LINE_GONE]: services.outbox.handler(lineGonePost(services)),
  }),
  withdraw: (services, scopeId, userId) =>
    changeEveryQueue(services, scopeId, playOn(userId, false)),
  forget: (services, scopeId, userId) => changeEveryQueue(services, scopeId, forget(userId)),
  matchVoided: (services, scopeId, matchId) =>
    changeEveryQueue(services, scopeId, voidMatch(matchId)),
  leave: leftLine,
  addsTo: { ...QUEUE_HOOKS, ...PLACE_HOOK },
};
