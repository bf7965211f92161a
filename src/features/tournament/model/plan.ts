import { ok, type Result, refuse } from '../../../base/result.ts';
import type { PresetName } from '../../../engine/index.ts';
import { awardOf, combine, DEFAULT_PRESET, goalOf, handSize } from '../../../engine/index.ts';
import { type Settings, setUp } from '../../../table/model/index.ts';
import type { Format, Plan, TournamentRefusal } from './tournament.ts';

export const MAX_PEOPLE = 64;
/** If fewer have entered, computers are added until there are this many. */
export const FEWEST_ENTRANTS = 4;
export const MAX_SITTINGS = 9;
const USUAL_MINUTES = 20;

/** The command's options. */
export interface Choices
  extends Partial<Pick<Plan, 'format' | 'sittings' | 'knockout' | 'weekly'>> {
  readonly rules?: PresetName;
  readonly target?: number;
  readonly minutes?: number;
}

type DefaultGame = Pick<Settings, 'preset' | 'house'>;

export const seatsFor = (format: Format): number => (format === 'singles' ? 2 : 4);

/** With an odd number of sides, one has a bye. With rotating partners, computers fill the last table. */
export const tablesFor = (format: Format, people: number): number =>
  format === 'rotating'
    ? Math.ceil(people / 4)
    : Math.floor((format === 'pairs' ? Math.ceil(people / 2) : people) / 2);

/** The number of Swiss sittings: log2 of the entrants, kept between 3 and 5. */
export const sittingsFor = (entrants: number): number =>
  Math.min(5, Math.max(3, Math.ceil(Math.log2(entrants))));

function planOf(game: DefaultGame, choices: Choices): Result<Plan, TournamentRefusal> {
  const { sittings, knockout, weekly = false, minutes = USUAL_MINUTES } = choices;
  const own = combine(game.preset, game.house);
  // The standings compare margins, so both sides must score points upwards and keep them.
  if (awardOf(own).charges || own.sixLove) return refuse('unsuitable-game');
  const format = choices.format ?? (own.teams ? (knockout ? 'pairs' : 'rotating') : 'singles');
  if (format === 'rotating' && knockout) return refuse('rotating-knockout');

  const seats = seatsFor(format);
  const teams = format !== 'singles';
  const target = choices.target ?? (own.target === 0 ? awardOf(own).usualTarget : undefined);
  const house = {
    ...game.house,
    ...(teams !== own.teams && { teams }),
    ...(target !== undefined && { target }),
    minutes,
  };
  const setup = setUp({ preset: game.preset, house, pace: 'fast', level: 'normal' }, seats);
  if (!setup.ok || !handSize(setup.value.rules, seats).ok) return refuse('unsuitable-format');
  if (goalOf(setup.value.rules).setBy !== 'target') return refuse('unsuitable-game');
  return ok({ format, setup: setup.value, sittings, knockout, weekly });
}

/** The game named, or else the server's own, or else the bot's if the server's does not suit. */
export function planFor(choices: Choices, settings: DefaultGame): Result<Plan, TournamentRefusal> {
  if (choices.rules) return planOf({ preset: choices.rules, house: {} }, choices);
  const usual = planOf(settings, choices);
  return usual.ok ? usual : planOf({ preset: DEFAULT_PRESET, house: {} }, choices);
}

/**
 * Keeps what the choices leave out, and drops what they give as undefined. Another game brings its
 * own target, and partners if it has them.
 */
export function changedPlan(plan: Plan, choices: Choices): Result<Plan, TournamentRefusal> {
  const { setup } = plan;
  const game =
    choices.rules && choices.rules !== setup.preset ? { preset: choices.rules, house: {} } : setup;
  const bringsPartners = game !== setup && combine(game.preset, game.house).teams;
  return planOf(game, {
    format: bringsPartners && plan.format === 'singles' ? undefined : plan.format,
    sittings: plan.sittings,
    knockout: plan.knockout,
    weekly: plan.weekly,
    minutes: setup.rules.minutes,
    ...choices,
  });
}
