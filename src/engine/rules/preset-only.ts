import { awardOf } from '../parts/award.ts';
import { END_SCORES } from '../parts/end-score.ts';
import { GOALS } from '../parts/goal.ts';
import { MATCHINGS } from '../parts/matching.ts';
import { always, namesOf, never, type Rule } from './rule.ts';

// The rules that no table can change.

/** How the seats are shown. Turns always go up by seat. */
export const direction: Rule<'clockwise' | 'anticlockwise'> = {
  default: 'clockwise',
  presetOnly: ['clockwise', 'anticlockwise'],
  topic: 'deal',
};

export const matching: Rule<keyof typeof MATCHINGS> = {
  default: 'equal',
  presetOnly: namesOf(MATCHINGS),
  topic: 'play',
};

export const endScore: Rule<keyof typeof END_SCORES> = {
  default: 'none',
  presetOnly: namesOf(END_SCORES),
  topic: 'score',
};

/** A team is out only when both partners are. */
export const bothOut: Rule<boolean> = {
  default: false,
  presetOnly: [true, false],
  topic: 'score',
  dead: (on, { rules }) => (awardOf(rules).charges ? 'unused' : on && !rules.teams && 'no-teams'),
};

export const exactTarget: Rule<boolean> = { default: false, presetOnly: [true, false] };

/** `implied`: it follows from `award`, `target` and `exactTarget`. */
export const goal: Rule<keyof typeof GOALS | 'implied'> = {
  default: 'implied',
  presetOnly: namesOf(GOALS),
  topic: 'score',
  inSummary: always,
};

/** Scores are also shown as houses of 50 points. It changes nothing in play. */
export const houses: Rule<boolean> = {
  default: false,
  presetOnly: [true, false],
  topic: 'score',
  inSummary: never,
};
