import type { Standing } from '../../table/model/index.ts';
import { shownRating } from './rating.ts';
import type { Alias, StoredSeat } from './stored.ts';
import type { Sign } from './tally.ts';
import { GRAPH_POINTS, type Score } from './types.ts';

/** The most partners, and the most rivals, kept for a player. The least frequent are dropped. */
export const MAX_PAIRINGS = 250;

export type Pairings = Readonly<Record<Alias, Score>>;

/** A player's games against people in one season, kept so that any one of them can be voided. */
export interface Form {
  /** A letter for each game. A game's number is its index in this string. */
  readonly results: string;
  /** The latest games' numbers, with the change in strength that each made. */
  readonly moves: readonly (readonly [game: number, strength: number])[];
  readonly partners: Pairings;
  readonly rivals: Pairings;
}

export const NEW_FORM: Form = { results: '', moves: [], partners: {}, rivals: {} };

const LETTERS: Record<Standing['result'], string> = { won: 'W', lost: 'L', tied: 'T' };
const VOIDED = '-';

/** A match as one of its players saw it. */
interface SeenMatch {
  readonly own: StoredSeat;
  readonly standing: Standing;
  readonly seats: readonly StoredSeat[];
}

export function seenBy(seats: readonly StoredSeat[], alias: Alias): SeenMatch {
  const own = seats.find((seat) => seat.alias === alias);
  if (!own?.standing) throw new Error('The match did not count for this player');
  return { own, standing: own.standing, seats };
}

function withPairing(pairings: Pairings, alias: Alias, lead: number, sign: Sign): Pairings {
  const { [alias]: [games, wins, losses] = [0, 0, 0], ...others } = pairings;
  if (games + sign <= 0) return others;
  const kept = Object.entries(others)
    .sort(([, [a]], [, [b]]) => b - a)
    .slice(0, MAX_PAIRINGS - 1);
  const score: Score = [games + sign, wins + (lead > 0 ? sign : 0), losses + (lead < 0 ? sign : 0)];
  return Object.fromEntries([[alias, score], ...kept]);
}

/** Partners share a result; rivals are judged by which of the two finished ahead. */
function withPairings(form: Form, { own, standing, seats }: SeenMatch, sign: Sign): Form {
  let { partners, rivals } = form;
  for (const other of seats) {
    if (other === own || !other.alias || !other.standing) continue;
    if (other.side !== own.side) {
      rivals = withPairing(rivals, other.alias, other.standing.place - standing.place, sign);
    } else if (!own.absent && !other.absent) {
      const lead = { won: 1, tied: 0, lost: -1 }[standing.result];
      partners = withPairing(partners, other.alias, lead, sign);
    }
  }
  return { ...form, partners, rivals };
}

export const withGame = (form: Form, game: SeenMatch, strength: number): Form => ({
  ...withPairings(form, game, 1),
  results: form.results + LETTERS[game.standing.result],
  moves: [...form.moves, [form.results.length, strength] as const].slice(1 - GRAPH_POINTS),
});

export const withoutGame = (form: Form, game: SeenMatch, number: number): Form => ({
  ...withPairings(form, game, -1),
  results: form.results.slice(0, number) + VOIDED + form.results.slice(number + 1),
  moves: form.moves.filter(([other]) => other !== number),
});

export function streaksOf({ results }: Form): { streak: number; bestStreak: number } {
  let [streak, bestStreak] = [0, 0];
  for (const letter of results.replaceAll(VOIDED, '')) {
    streak = letter === LETTERS.won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

/** The rating graph. It is computed backwards, so it ends at the current rating even after a void. */
export function seriesOf({ moves }: Form, today: number): number[] {
  let strength = today;
  const earlier = moves.toReversed().map(([, change]) => {
    strength -= change;
    return shownRating({ strength });
  });
  return [...earlier.reverse(), shownRating({ strength: today })];
}
