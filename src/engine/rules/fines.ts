import { range } from '../../base/list.ts';
import { isPlay } from '../move.ts';
import { leadsDouble } from '../parts/lead.ts';
import type { Action, Gain, Round } from '../round.ts';
import type { HouseRuleOf, Rule } from './rule.ts';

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
