import { LISTED_GAMES } from '../../engine/index.ts';
import { arg, declareButtons } from '../../platform/discord/buttons.ts';
import { PACES } from '../../table/model/index.ts';

/** A challenge's id becomes its table's. */
const challenge = arg.text;

export const CHALLENGE = declareButtons({
  challengeAccept: { challenge },
  challengeDecline: { challenge },
});

const terms = { preset: arg.oneOf(LISTED_GAMES).optional(), pace: arg.oneOf(PACES).optional() };

/** Nothing is stored for the form: each menu's id carries what the others were set to. */
export const CHALLENGE_FORM = declareButtons({
  challengeForm: {},
  challengeGame: { pace: terms.pace },
  challengeClock: { preset: terms.preset },
  challengePlayer: terms,
});
