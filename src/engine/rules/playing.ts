import { at, range } from '../../base/list.ts';
import { isPlay } from '../move.ts';
import { type LAYOUTS, layoutOf } from '../parts/layout.ts';
import { leadsDouble } from '../parts/lead.ts';
import type { Action, Gain, Position, Round } from '../round.ts';
import {
  always,
  type DeadReason,
  type Effects,
  type HouseRuleOf,
  type Rule,
  type SizedRules,
  SWITCH,
} from './rule.ts';

// The rules about where tiles may go, when they are drawn, and what passing costs.

/** Chooses the layout. */
export const branching: HouseRuleOf<keyof typeof LAYOUTS> = {
  slot: 7,
  default: 'none',
  choices: ['none', 'first-double', 'all-doubles'],
  presetOnly: ['trains', 'feet', 'cross', 'in-line'],
  topic: 'play',
  inSummary: always,
};

/** Why no tile can ever be drawn, if none can. */
const cannotDraw = ({ rules, boneyard }: SizedRules): DeadReason | false =>
  rules.draws === 0 ? 'no-draws' : boneyard <= rules.reserve && 'no-boneyard';

/** The most tiles drawn in a turn. */
export const draws: HouseRuleOf<0 | 1 | 3 | 'unlimited'> = {
  slot: 8,
  default: 0,
  choices: [0, 1, 3, 'unlimited'],
  topic: 'play',
  inSummary: always,
  dead: (most, sized) => most !== 0 && cannotDraw(sized),
  warning: (_, sized) => cannotDraw(sized) === 'no-boneyard' && 'no-boneyard',
};

/** A player who can play may draw instead, once the lead is down. */
export const freeDraw: HouseRuleOf<boolean> = {
  ...SWITCH,
  slot: 9,
  topic: 'play',
  dead: (_, sized) => cannotDraw(sized),
};

/** Tiles that drawing must leave in the boneyard. */
export const reserve: HouseRuleOf<0 | 1 | 2> = {
  slot: 10,
  default: 0,
  choices: [0, 1, 2],
  topic: 'play',
  dead: (_, sized) => cannotDraw(sized),
};

// A first turn ends with a pass even when no more tiles fit, so that the log does not show
// whether the player kept one back.
const inFirstTurn = ({ history }: Position, seat: number): boolean =>
  !history.some((action) => action.kind === 'pass' && action.seat === seat);

const isChaining = (position: Position, seat: number): boolean => {
  const last = position.history.at(-1);
  return last?.kind === 'play' && last.seat === seat && inFirstTurn(position, seat);
};

const effects: Effects = {
  ends: (open, all, position, seat) =>
    inFirstTurn(position, seat) ? all.filter(({ train }) => train === seat) : open,
  mayPass: isChaining,
  afterMove: (after, { turn }) =>
    isChaining(after, turn) && at(after.hands, turn).length > 0
      ? { ...after, turn, again: false }
      : after,
  delaysEnd: (round) =>
    round.hands.some((hand, seat) => hand.length > 0 && inFirstTurn(round, seat)),
};

/** Each player's first turn lays as many tiles as they like, on their own train alone. */
export const chain: HouseRuleOf<boolean> = {
  ...SWITCH,
  slot: 18,
  topic: 'play',
  appliesTo: (preset) => layoutOf(preset).hasTrains === true,
  effects: () => effects,
};

// French's fines. Points count against a player there, so a fine is a gain like any other.

export const PASSES_FINED = 3;

const fine = (fined: (round: Round) => number[]): Rule<0 | 10> => ({
  default: 0,
  topic: 'score',
  effects: (points) => ({
    onPass: (round): Gain[] => fined(round).map((seat) => ({ seat, points })),
  }),
});

/** How many passes these moves will end with, once the pass that is about to be made is added. */
const passesRunning = (moves: readonly Action[]): number =>
  moves.length - moves.findLastIndex(isPlay);

/** For a player's third pass running, counted from the lead and afresh after each fine. */
export const thirdPassFine: Rule<0 | 10> = {
  ...fine(({ history, turn, board }) => {
    const own = history.slice(history.findIndex(isPlay)).filter(({ seat }) => seat === turn);
    return board.length > 0 && passesRunning(own) % PASSES_FINED === 0 ? [turn] : [];
  }),
  presetOnly: [0, 10],
};

/** For each of the others, when all of them pass after a tile. */
export const allPassFine: Rule<0 | 10> = {
  ...fine(({ history, hands }) => {
    const last = history.findLast(isPlay);
    const others = range(hands.length).filter((seat) => seat !== last?.seat);
    return last && passesRunning(history) === others.length ? others : [];
  }),
  presetOnly: [0, 10],
};

/** For a winner who has no double to lead. */
export const noDouble: HouseRuleOf<0 | 10> = {
  ...fine(({ history, lead, turn }) =>
    history.length === 0 && lead.by === 'winner' ? [turn] : [],
  ),
  slot: 30,
  choices: [0, 10],
  appliesTo: leadsDouble,
  dead: (_, { rules }) => rules.rounds === 1 && 'one-round',
};
