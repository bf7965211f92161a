import { type Rating, rate } from 'openskill';
import { at, range, sum } from '../../base/list.ts';
import type { Finished, Participant, Standing } from '../../table/model/index.ts';

// ../README.md explains the choices. openskill works directly on the scale that is shown.

const START = 1000;
const START_SIGMA = 150;
/** Voiding the games that raised a variance could otherwise take it to nothing. */
const LEAST_SIGMA = 25;
/** Dominoes has much luck in it, so one game says less (`beta`) than openskill assumes. */
const MODEL = { beta: 150, tau: 5 };
const ONE_ROUND_WEIGHT = 1 / 3;
const HUNDREDTHS = 100;

/** A player's rating as an offset from a newcomer's, or the change that one match makes to it. */
export interface Skill {
  /** The rise in the mean, in hundredths of a point. */
  readonly strength: number;
  /** The fall in the variance. */
  readonly certainty: number;
}

const ratingOf = ({ strength, certainty }: Skill): Rating => ({
  mu: START + strength / HUNDREDTHS,
  sigma: Math.sqrt(Math.max(START_SIGMA ** 2 - certainty, LEAST_SIGMA ** 2)),
});

export const shownRating = (skill: Pick<Skill, 'strength'>): number =>
  START + Math.round(skill.strength / HUNDREDTHS);

/** A one-round game counts less. A forfeited match counts as if it had been played out. */
export function weightOf({ setup, ending, sheet }: Finished): number {
  const oneRound = setup.rules.rounds === 1 || (ending === 'played' && sheet.length === 1);
  return oneRound ? ONE_ROUND_WEIGHT : 1;
}

export interface Contestant extends Pick<Participant, 'side' | 'absent' | 'standing'> {
  readonly skill: Skill;
}

/** Each side takes its best member's standing. A side with no standing left early, and is last. */
function standingsOfSides(seats: readonly Contestant[]): Standing[] {
  const sides = new Set(seats.map((seat) => seat.side)).size;
  return range(sides).map((side) => {
    const own = seats.flatMap((seat) => (seat.side === side && seat.standing) || []);
    return own.toSorted((a, b) => a.place - b.place)[0] ?? { place: sides, result: 'lost' };
  });
}

/**
 * Second of four is a loss, yet openskill may raise it. Such a gain is dropped, as is a winner's
 * loss, and the other changes shrink to match, so ratings do not drift.
 */
function balanced(shifts: readonly number[], results: readonly Standing['result'][]): number[] {
  const allowed = shifts.map((shift, side) =>
    results[side] === (shift > 0 ? 'lost' : 'won') ? 0 : shift,
  );
  const gained = sum(allowed.filter((shift) => shift > 0));
  const lost = -sum(allowed.filter((shift) => shift < 0));
  return allowed.map(
    (shift) => shift && (shift * Math.min(gained, lost)) / (shift > 0 ? gained : lost),
  );
}

const varianceOf = ({ sigma }: Rating): number => sigma ** 2 + MODEL.tau ** 2;

/** Orders without ties, over which sides that are level take each of their places equally often. */
function ordersOf(places: readonly number[]): number[][] {
  const count = (among: readonly number[], place: number): number =>
    among.filter((other) => other === place).length;
  const sizes = new Set(places.map((place) => count(places, place)));
  return range([...sizes].reduce((a, b) => a * b)).map((turn) =>
    places.map(
      (place, side) =>
        places.filter((other) => other < place).length +
        ((count(places.slice(0, side), place) + turn) % count(places, place)),
    ),
  );
}

/**
 * By side, the change per unit of variance, which partners share and which sums to zero. A tie is
 * the mean of the places shared: openskill's own rule can rate it below the worst of them.
 */
function shiftsOf(sides: Rating[][], places: readonly number[]): number[] {
  const byOrder = ordersOf(places).map((rank) => {
    const after = rate(sides, { ...MODEL, rank });
    return balanced(
      sides.map((side, n) => (at(at(after, n), 0).mu - at(side, 0).mu) / varianceOf(at(side, 0))),
      rank.map((place) => (place === 0 ? 'won' : 'lost')),
    );
  });
  return sides.map((_, side) => sum(byOrder.map((shifts) => at(shifts, side))) / byOrder.length);
}

/** A side is rated with all its seats, absent ones too, so that it is never one against two. */
function changeFor(seat: Contestant, seats: readonly Contestant[], weight: number): Skill {
  const standings = standingsOfSides(seats);
  if (seat.absent) standings[seat.side] = { place: standings.length + 1, result: 'lost' };
  const sides = standings.map((_, side) => seats.filter((other) => other.side === side));
  const before = sides.map((side) => side.map((member) => ratingOf(member.skill)));
  const rank = standings.map(({ place }) => place);
  const results = standings.map(({ result }) => result);
  const shifts = shiftsOf(before, rank);
  const shift = at(seat.absent ? shifts : balanced(shifts, results), seat.side);
  const was = ratingOf(seat.skill);
  const is = at(
    at(rate(before, { ...MODEL, rank }), seat.side),
    at(sides, seat.side).indexOf(seat),
  );
  return {
    strength: Math.round(weight * shift * varianceOf(was) * HUNDREDTHS),
    certainty: Math.round(weight * (was.sigma ** 2 - is.sigma ** 2)),
  };
}

/**
 * By seat, the change that a match makes. Null where it does not count. A newcomer's rating moves
 * further, but nobody loses more than someone behind them whose rating is at least as high.
 */
export function skillChanges(seats: readonly Contestant[], weight: number): (Skill | null)[] {
  const moves = seats.map(
    (seat) =>
      seat.standing && {
        place: seat.absent ? Infinity : seat.standing.place,
        rating: shownRating(seat.skill),
        ...changeFor(seat, seats, weight),
      },
  );
  return moves.map((own) => {
    if (!own) return null;
    const behind = moves.flatMap((other) =>
      other && other.place > own.place && other.rating >= own.rating ? other.strength : [],
    );
    return { strength: Math.max(own.strength, ...behind), certainty: own.certainty };
  });
}
