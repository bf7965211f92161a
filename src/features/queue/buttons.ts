import { arg, declareButtons } from '../../platform/discord/buttons.ts';

/** A line outlasts its tables, so its buttons also name the channel. */
const line = { table: arg.text, channel: arg.text };
const request = { ...line, asker: arg.text, partner: arg.text, answer: arg.oneOf(['yes', 'no']) };

export const QUEUE = declareButtons({
  queue: line,
  queuePlace: line,
  queueLeave: line,
  lineLeave: line,
  queueStay: line,
  queuePartner: line,
  queuePair: request,
  lobbyPair: request,
});
