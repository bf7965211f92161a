import { type Feature, nothingToForget } from '../../bot/feature.ts';
import { callHandlers } from './handlers.ts';
import { delist } from './model/call-list.ts';
import { CALL_HOOKS } from './screens/call.ts';
import type { CallServices } from './services.ts';
import { CallStore } from './store.ts';

export const callsFeature: Feature<CallServices> = {
  services({ table, records, database }) {
    const { tables, delivery, addedTo, mentions, clock } = table;
    return { tables, delivery, records, addedTo, mentions, clock, calls: new CallStore(database) };
  },
  buttons: callHandlers,
  withdraw: ({ calls }, scopeId, userId) => calls.change(scopeId, (list) => delist(list, [userId])),
  forget: nothingToForget,
  addsTo: CALL_HOOKS,
};
