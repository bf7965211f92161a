import { at } from '../../base/list.ts';
import type { OpenState, Outcome, Rules } from '../../engine/index.ts';
import { meritsOf, outcomeOf, placesOf, sideOf, sidesOf } from '../../engine/index.ts';
import {
  beganWithComputer,
  type Ending,
  hasLeft,
  humansAt,
  isAway,
  isHuman,
  isNoShow,
  type Seat,
  seatNumber,
  seatOf,
  type Table,
  withSeat,
} from './table.ts';

// Who won a match, and who would. Records and every screen that promises a result ask this file.

export interface Standing {
  /** How many sides finished ahead. Someone who was absent is behind every side. */
  readonly place: number;
  readonly result: 'won' | 'lost' | 'tied';
}

interface Verdict {
  /** `forfeit` also when the table closed for another reason after someone had forfeited. */
  readonly ending: Ending;
  /** By seat: they forfeited, or never came. */
  readonly absent: readonly boolean[];
  /** By seat. */
  readonly standings: readonly (Standing | null)[];
}

/** A dealt table, or a view of one. */
export type Dealt = Pick<Table, 'seats' | 'setup'>;

/** Later than any `goneAt`, and earlier than someone who stays. */
const LAST = Number.MAX_SAFE_INTEGER;

/** Endings that leave a match undecided only if nobody has forfeited. */
const CLOSINGS: readonly Ending[] = ['forfeit', 'abandoned', 'unreachable', 'level'];

/** Earlier than any `goneAt`: whoever resigns loses even to an opponent who had gone before. */
const FIRST = -1;

/** Whether resignations have left only one side to play, or only computers. */
export function isConceded({ seats, setup: { rules } }: Dealt): boolean {
  const mayPlayOn = (seat: Seat): boolean =>
    isHuman(seat) && !seat.resigned && !(isNoShow(seat) && isAway(seat));
  const hasGivenUp = (some: readonly Seat[]): boolean =>
    some.some(({ resigned }) => resigned) && !some.some(mayPlayOn);
  if (!seats.some(({ resigned }) => resigned)) return false;
  const sides = sidesOf(rules, seats.length).map((side) => side.map((seat) => at(seats, seat)));
  return hasGivenUp(seats) || sides.filter((side) => !hasGivenUp(side)).length < 2;
}

/** When a seat's player went. Playing a match to its end counts as playing on past an idle player. */
function departureOf(seat: Seat, isPlayedOut: boolean): number {
  if (seat.resigned) return FIRST;
  if (!isAway(seat)) return Infinity;
  return seat.goneAt ?? (hasLeft(seat) ? 0 : isPlayedOut ? LAST : Infinity);
}

/** By seat: whether its player went while an opponent was still there, and has not come back. */
function forfeitsAt({ seats, setup: { rules } }: Dealt, isPlayedOut: boolean): boolean[] {
  const departures = seats.map((seat) => departureOf(seat, isPlayedOut));
  return departures.map(
    (own, seat) =>
      own < Math.max(...departures) &&
      departures.some(
        (theirs, other) => theirs >= own && sideOf(rules, other) !== sideOf(rules, seat),
      ),
  );
}

/** The seats that lose if the table closes now. With computers, it must be played out or conceded. */
export function forfeitingSeats(table: Dealt): number[] {
  if (beganWithComputer(table) && !isConceded(table)) return [];
  return forfeitsAt(table, false).flatMap((forfeits, seat) =>
    forfeits && !isNoShow(at(table.seats, seat)) ? seat : [],
  );
}

/** Sides that lost a player rank last; the rest rank by score. */
function forfeitOutcome(rules: Rules, { scores }: OpenState, broken: readonly boolean[]): Outcome {
  const byScore = placesOf(meritsOf(rules, scores));
  return {
    winners: [],
    places: byScore.map((place, side) => (broken[side] ? broken.length : place)),
  };
}

/** The result of a table that ends in this way, with its round as it stands. */
export function whoWon(table: Dealt, round: OpenState, how: Ending): Verdict {
  const { seats } = table;
  const { rules } = table.setup;
  const isForfeit = CLOSINGS.includes(how) && forfeitingSeats(table).length > 0;
  const ending = isForfeit ? 'forfeit' : how;
  const forfeits = forfeitsAt(table, how === 'played');
  const absent = seats.map((seat, number) =>
    isNoShow(seat) ? isAway(seat) : at(forfeits, number),
  );
  const sides = sidesOf(rules, seats.length).map((side) => side.map((seat) => at(absent, seat)));
  const broken = sides.map((absences) => absences.includes(true));
  const outcome = isForfeit ? forfeitOutcome(rules, round, broken) : outcomeOf({ rules, round });
  if (!outcome) return { ending, absent: seats.map(hasLeft), standings: seats.map(() => null) };

  // Sides are placed among those who stayed, so a seat that a computer carried cannot beat anyone.
  const stayed = outcome.places.filter((_, side) => at(sides, side).includes(false));
  const standings = seats.map((seat, number): Standing | null => {
    if (isNoShow(seat)) return null;
    if (absent[number]) return { place: sides.length, result: 'lost' };
    const side = sideOf(rules, number);
    const own = at(outcome.places, side);
    const place = stayed.filter((other) => other < own).length;
    const isLevel = stayed.filter((other) => other === own).length > 1;
    // Sides that tie for first place win only if some other side finished behind them.
    const sharesWin = outcome.winners.length > 0 && stayed.some((other) => other > own);
    const result = place > 0 ? 'lost' : isLevel && !sharesWin ? 'tied' : 'won';
    const letDown = broken[side] && (isForfeit ? result !== 'won' : result === 'lost');
    return letDown ? null : { place, result };
  });
  return { ending, absent, standings };
}

/**
 * What staying away costs a player:
 * - `loss`: the match, whatever the others do;
 * - `ifPlayedOn`: the same, as soon as another player moves;
 * - `ifPlayedOut`: the match, if the others finish it;
 * - `ifTheyReturn`: nothing, unless an opponent who went first comes back;
 * - `nothing`: the match does not count for them.
 */
type Stake = 'loss' | 'ifPlayedOn' | 'ifPlayedOut' | 'ifTheyReturn' | 'nothing';

/** The stake of a seated player who is away, or else the one that leaving now would give them. */
export function stakeOf(table: Dealt, userId: string): Stake {
  const seat = seatOf(table, userId);
  if (!seat) return 'nothing';
  const gone = isAway(seat) ? seat : ({ ...seat, presence: 'left', goneAt: LAST } as const);
  const after = withSeat(table, userId, {
    ...gone,
    goneAt: Math.min(departureOf(gone, false), LAST),
  });
  if (isNoShow(gone)) return 'nothing';
  if (beganWithComputer(table)) return humansAt(after).every(hasLeft) ? 'nothing' : 'ifPlayedOut';
  if (!forfeitingSeats(after).includes(seatNumber(table, userId))) return 'ifTheyReturn';
  return departureOf(gone, false) === Infinity ? 'ifPlayedOn' : 'loss';
}
