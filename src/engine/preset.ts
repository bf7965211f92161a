import type { HouseRule } from './house-rules.ts';
import { MAX_ROUNDS, type Rules } from './rules.ts';

export interface Preset {
  readonly rules: Rules;
  /** The house rules that it takes. Unset: all but `rounds`. */
  readonly takes?: readonly HouseRule[];
}

const PLAIN: Rules = {
  set: 6,
  hand: 'standard',
  teams: false,
  lead: 'lot',
  nextLead: 'winner',
  branching: 'none',
  draws: 0,
  freeDraw: false,
  reserve: 0,
  blockWinner: 'side-total',
  blockTie: 'none',
  award: 'opponents',
  target: 100,
  rounds: MAX_ROUNDS,
  capicua: 0,
  passBonus: 0,
  sixLove: false,
  endScore: 'none',
  exactTarget: false,
  bothOut: false,
  doubleBlank: 0,
  direction: 'clockwise',
};

/** A preset is written as its differences from a plain block game to 100. */
export const preset = (differences: Partial<Rules>, takes?: readonly HouseRule[]): Preset => ({
  rules: { ...PLAIN, ...differences },
  takes,
});
