import { arg, declareButtons } from '../platform/discord/buttons.ts';
import { PERSONAL_SETTINGS } from './model/table.ts';

const table = arg.text;
const step = arg.whole;
const round = arg.whole;
const page = arg.whole;
const paged = { table, page: page.optional() };
const to = arg.oneOf(['on', 'off']);

/** Every way in which a person can close a table. */
const WAYS = ['vote', 'moderate', 'leave', 'leave-lobby', 'resign'] as const;
export type Way = (typeof WAYS)[number];

export const LOBBY = declareButtons({
  join: { table },
  leave: { table, from: arg.oneOf(['match']).optional() },
  computer: { table },
  deal: { table },
  /** `Deal` on the mention of a host, which is not the table's main message. */
  dealNow: { table },
  sit: { table },
});

export const LOBBY_SETTINGS = declareButtons({
  lobbySettings: { table },
  game: { table },
  goal: { table },
  clock: { table },
  seats: { table },
  invite: { table },
  team: { table },
});

/** `on` is given if the question is the table's main message, as that of a rematch is. */
const answer = { table, on: arg.oneOf(['table']).optional() };

export const INVITATION = declareButtons({
  accept: answer,
  decline: answer,
  /** `Leave`, for someone who is asked again. */
  standUp: { table },
  invitationsOff: answer,
});

/** The one switch for invitations and challenges. `offer` is the id of one that it also declines. */
export const INVITATION_SWITCH = declareButtons({
  challenges: { to, offer: arg.text.optional() },
  challengeSwitch: {},
});

/** The editor of house rules. */
export const EDITOR = declareButtons({
  house: { table },
  rule: { table, page },
  ruleList: { table, page: page.optional() },
  ruleValue: { table, rule: arg.text, value: arg.text.optional(), more: arg.text.optional() },
  ruleReset: { table },
});

/** The public message of a match. */
export const TABLE = declareButtons({ hand: { table }, next: { table, round } });

export const VOTE = declareButtons({
  /** `meant` is the ending that the button showed. */
  end: { table, meant: arg.text.optional() },
  /** `confirmed` is the key of the closing that was asked about. */
  endNow: { table, confirmed: arg.text, way: arg.oneOf(WAYS) },
  playOn: { table },
  resign: { table },
});

export const HAND = declareButtons({
  fetch: { table },
  /** Turns the offer of another game into its hand. */
  nextGame: { table },
  /** The tag keeps a message's ids distinct, as Discord requires. */
  refresh: { table, page, tag: arg.text.optional() },
  play: { table, step, tile: arg.text, end: arg.text.optional() },
  /** `Confirm`, for a player who has asked to be asked. */
  lay: { table, step, tile: arg.text },
  draw: { table, step },
  pass: { table, step },
  ready: { table, round },
  rejoin: { table },
  auto: { table, to },
  personal: { table, setting: arg.oneOf(PERSONAL_SETTINGS), to },
});

/** These open something to read, and change nothing. */
export const EXPLAIN = declareButtons({
  more: { table },
  guide: paged,
  allRules: paged,
  moves: paged,
  fair: { table, from: arg.oneOf(['more']).optional() },
});

export const MATCH = declareButtons({
  resultMore: { table },
  scores: paged,
  download: { table },
  rematch: { table },
  threadRematch: { table },
  /** `Rematch` on the notice of a slow match's end, which is not the table's own message. */
  playAgain: { table },
});

export const GAMES = declareButtons({
  rulesOf: {},
  rulesPage: { page, game: arg.text.optional() },
  allGames: {},
  /** Opens the game that `makeOffer` has written, in a thread. */
  thread: { offer: arg.rest(arg.text) },
});

export const FORGET = declareButtons({
  forget: {},
  /** For guests, who have no command. */
  forgetHere: { answer: arg.oneOf(['yes']).optional() },
});

/** The arguments of `Accept` and `Decline` on a request to be someone's partner. */
export const PARTNER_ANSWER = {
  table,
  channel: arg.text,
  asker: arg.text,
  partner: arg.text,
  answer: arg.oneOf(['yes', 'no']),
};

export const PARTNERS = declareButtons({ lobbyPair: PARTNER_ANSWER });
