import { arg, declareButtons } from '../../platform/discord/buttons.ts';

/** A challenge's id becomes its table's. */
const challenge = arg.text;

export const CHALLENGE = declareButtons({
  challengeAccept: { challenge },
  challengeDecline: { challenge },
});
