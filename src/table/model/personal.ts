import { ok } from '../../base/result.ts';
import { asSeated, type Transition } from './refusal.ts';
import { type Personal, withSeat } from './table.ts';

/** Brings a seat's copy of its player's settings up to date. */
export const setPersonal = (userId: string, personal: Personal | undefined): Transition =>
  asSeated(userId, (table) => ok(withSeat(table, userId, { personal })));
