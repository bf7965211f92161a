import type { Feature } from '../../bot/feature.ts';
import { queueHandlers } from './handlers.ts';
import { SEAT_NEXT } from './model/queue.ts';
import { Queues } from './queues.ts';
import { QUEUE_HOOKS } from './screens/line.ts';
import type { QueueServices } from './services.ts';
import { queueStore } from './store.ts';

export const queueFeature: Feature<QueueServices> = {
  services: ({ table, database, chance }) => ({
    ...table,
    queues: new Queues({ ...table, queueStore: queueStore(database), chance }),
  }),
  buttons: queueHandlers,
  jobs: ({ queues }) => ({ [SEAT_NEXT]: queues }),
  withdraw: ({ queues }, scopeId, userId) => queues.withdraw(scopeId, userId),
  forget: ({ queues }, scopeId, userId) => queues.forget(scopeId, userId),
  matchVoided: ({ queues }, scopeId, matchId) => queues.voidMatch(scopeId, matchId),
  addsTo: QUEUE_HOOKS,
};
