import type { HandTable } from '../deal/hand-size.ts';
import { awardOf } from '../parts/award.ts';
import { type LEADS, NEXT_LEADS } from '../parts/lead.ts';
import { matchingOf } from '../parts/matching.ts';
import { MAX_SEATS, MIN_SEATS, type Rules, TEAM_SEATS } from '../rules.ts';
import { HIGHEST_SET, isDouble, SETS, setSize } from '../tile.ts';
import { always, type HouseRuleOf, namesOf, never, type Rule, SWITCH } from './rule.ts';

// The rules about who plays, what is dealt and who leads.

/** The highest double. */
export const set: HouseRuleOf<(typeof SETS)[number]> = {
  slot: 0,
  default: 6,
  choices: SETS,
  topic: 'deal',
  inSummary: always,
  appliesTo: (preset) => !matchingOf(preset).onlySet,
};

const RANGES = { any: [MIN_SEATS, MAX_SEATS], 'two-to-four': [2, 4], four: [4, 4] } as const;

/** How many can play. The set and the hand size can narrow it further. */
export const seats: Rule<keyof typeof RANGES> = {
  default: 'any',
  presetOnly: namesOf(RANGES),
  topic: 'deal',
};

export const seatRange = (rules: Rules): readonly [fewest: number, most: number] =>
  rules.teams ? [TEAM_SEATS, TEAM_SEATS] : RANGES[rules.seats ?? 'any'];

/** Four players in two pairs. */
export const teams: HouseRuleOf<boolean> = {
  ...SWITCH,
  slot: 4,
  topic: 'deal',
  appliesTo: (preset) => !awardOf(preset).charges,
};

/** Tiles dealt to each player. The values for presets name tables of sizes by set and seats. */
export const hand: HouseRuleOf<number | 'all' | HandTable> = {
  slot: 3,
  default: 'standard',
  choices: ['all'],
  range: [1, setSize(HIGHEST_SET) / 2],
  presetOnly: ['standard', 'trains', 'muggins', 'five-up', 'bergen', 'matador'],
  suggested: () => [5, 7, 9, 10, 12],
  topic: 'deal',
  inSummary: always,
  appliesTo: always,
};

/** 0-0 is taken out, so that three players share the rest evenly. */
export const withoutBlank: Rule<boolean> = {
  default: false,
  presetOnly: [true, false],
  topic: 'deal',
  effects: () => ({ leavesOut: '0-0' }),
};

/** With bigger hands some player can have that many doubles in every deal. */
const LARGEST_HAND = 10;

/** The number of doubles in one hand for which the tiles are dealt again. */
export const redeal: HouseRuleOf<0 | 4 | 5> = {
  slot: 23,
  default: 0,
  choices: [0, 4, 5],
  topic: 'deal',
  appliesTo: always,
  dead: (doubles, { hand }) => (hand > LARGEST_HAND ? 'big-hands' : hand < doubles && 'unused'),
  effects: (doubles) => ({
    misdealt: (hands) =>
      hands.some((hand) => hand.length <= LARGEST_HAND && hand.filter(isDouble).length >= doubles),
  }),
};

/** Who leads the first round. */
export const lead: HouseRuleOf<keyof typeof LEADS> = {
  slot: 5,
  default: 'lot',
  choices: ['lot', 'highest-double'],
  presetOnly: ['round-double', 'double-blank'],
  topic: 'deal',
  inSummary: always,
};

/** Who leads the later rounds. */
export const nextLead: HouseRuleOf<keyof typeof NEXT_LEADS> = {
  slot: 6,
  default: 'winner',
  choices: ['as-first', 'winner', 'rotate', 'pair-chooses', 'out'],
  presetOnly: ['winner-with-double', 'winner-unless-reset'],
  topic: 'deal',
  inSummary: never,
  conflict: (name, { teams }) => !!NEXT_LEADS[name].forTeams && !teams && { reason: 'needs-teams' },
  dead: (_, { rules }) => rules.rounds === 1 && 'one-round',
  effects: (name) => NEXT_LEADS[name].effects,
};
