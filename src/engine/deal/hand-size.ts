import { ok, type Result, refuse } from '../../base/result.ts';
import { matchingOf } from '../parts/matching.ts';
import { centreOf } from '../round.ts';
import { seatRange } from '../rules/dealing.ts';
import { effectsOf } from '../rules/index.ts';
import type { SizedRules } from '../rules/rule.ts';
import { MAX_SEATS, MIN_SEATS, type Rules, TEAM_SEATS } from '../rules.ts';
import { SETS, type Tile, tilesOf } from '../tile.ts';

// Hand sizes for two seats, three seats and so on. A set seats as many as its row lists.
const STANDARD: Record<(typeof SETS)[number], readonly number[]> = {
  6: [7, 5, 5],
  9: [10, 10, 10, 7, 7, 7],
  12: [12, 12, 12, 12, 12, 10, 10],
  15: [11, 11, 11, 11, 11, 11, 11],
  18: [11, 11, 11, 11, 11, 11, 11],
};

export const HAND_TABLES = {
  standard: STANDARD,
  trains: { ...STANDARD, 12: [16, 15, 14, 12, 11, 10, 9] },
  muggins: { ...STANDARD, 6: [7, 5, 5] },
  'five-up': { ...STANDARD, 6: [5, 5, 5] },
  bergen: { ...STANDARD, 6: [6, 6, 5] },
  matador: { ...STANDARD, 6: [7, 6, 5] },
};

export type HandTable = keyof typeof HAND_TABLES;

/** The tiles that a round's hands and boneyard share out. */
export function tilesInPlay(rules: Rules, round: number): Tile[] {
  const removed = [centreOf(rules, round), ...effectsOf(rules).map(({ leavesOut }) => leavesOut)];
  return tilesOf(rules.set).filter((tile) => !removed.includes(tile));
}

/** The biggest hand that everyone can get. */
const evenShare = (rules: Rules, seats: number): number =>
  Math.floor(tilesInPlay(rules, 1).length / seats);

function sizeOf(rules: Rules, seats: number): number | undefined {
  const share = evenShare(rules, seats);
  if (rules.hand === 'all') return share;
  if (typeof rules.hand === 'number') return rules.hand <= share ? rules.hand : undefined;
  if (rules.hand === 'standard' && rules.teams && rules.set === 6) return share;
  return HAND_TABLES[rules.hand][rules.set][seats - MIN_SEATS];
}

export type SeatingRefusal =
  | { readonly reason: 'too-few-players' }
  | { readonly reason: 'too-many-players' }
  | { readonly reason: 'teams-need-four'; readonly seats: number }
  | { readonly reason: 'game-seats'; readonly fewest: number; readonly most: number }
  | {
      readonly reason: 'set-too-small';
      readonly seats: number;
      /** The ways out: the smallest set that would do, or the biggest hand with this one. */
      readonly set: number | null;
      readonly hand: number;
    };

/** How many tiles each of so many players is dealt, or why they cannot play by these rules. */
export function handSize(rules: Rules, seats: number): Result<number, SeatingRefusal> {
  if (rules.teams && seats !== TEAM_SEATS) return refuse({ reason: 'teams-need-four', seats });
  const [fewest, most] = seatRange(rules);
  if (rules.seats && (seats < fewest || seats > most))
    return refuse({ reason: 'game-seats', fewest, most });
  if (seats < MIN_SEATS) return refuse({ reason: 'too-few-players' });
  if (seats > MAX_SEATS) return refuse({ reason: 'too-many-players' });
  const size = sizeOf(rules, seats);
  if (size !== undefined) return ok(size);
  const sets = matchingOf(rules).onlySet ? [] : SETS;
  const set = sets.find((bigger) => sizeOf({ ...rules, set: bigger }, seats) !== undefined) ?? null;
  return refuse({ reason: 'set-too-small', seats, set, hand: evenShare(rules, seats) });
}

export const fewestSeats = (rules: Rules): number => seatRange(rules)[0];

/** The game at a table with at least the fewest seats. */
export function sizedFor(rules: Rules, seated: number): SizedRules {
  const seats = Math.max(seated, fewestSeats(rules));
  const size = handSize(rules, seats);
  if (!size.ok) return { rules, hand: 0, boneyard: 0 };
  return { rules, hand: size.value, boneyard: tilesInPlay(rules, 1).length - seats * size.value };
}

export function mostSeats(rules: Rules): number {
  let seats = fewestSeats(rules);
  while (handSize(rules, seats + 1).ok) seats++;
  return seats;
}
