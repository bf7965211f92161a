import { at } from '../../base/list.ts';
import { type LAYOUTS, layoutOf } from '../parts/layout.ts';
import type { Position } from '../round.ts';
import {
  always,
  type DeadReason,
  type Effects,
  type HouseRuleOf,
  type SizedRules,
} from './rule.ts';

// The rules about where tiles may go and when they are drawn.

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
  slot: 9,
  default: false,
  choices: [true, false],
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
  slot: 18,
  default: false,
  choices: [true, false],
  topic: 'play',
  appliesTo: (preset) => layoutOf(preset).hasTrains === true,
  effects: () => effects,
};
