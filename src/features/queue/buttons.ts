import { arg, declareButtons } from '../../platform/discord/buttons.ts';
import { PARTNER_ANSWER } from '../../table/index.ts';

/** A line outlasts its tables, so its buttons also name the channel. */
const line = { table: arg.text, channel: arg.text };

export const QUEUE = declareButtons({
  queue: line,
  queuePlace: line,
  queueAgain: line,
  queueLeave: line,
  lineLeave: line,
  queueStay: line,
  queuePartner: line,
  queuePair: PARTNER_ANSWER,
});
