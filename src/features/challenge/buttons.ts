import { arg, declareButtons } from '../../platform/discord/buttons.ts';

/** A challenge's id becomes its table's. */
const challenge = arg.text;

export const CHALLENGE = declareButtons({
  challengeAccept: { challenge },
  challengeDecline: { challenge },
  /** The switch for invitations as a challenge shows it, where it also declines. */
  challenges: { to: arg.oneOf(['off']), challenge },
});
