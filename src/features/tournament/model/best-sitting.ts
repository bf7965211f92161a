import { range } from '../../../base/list.ts';
import type { Meetings, Price, Seats } from './meetings.ts';

// The search for a sitting. Its effort is counted in steps and not in time, so a retry finds the same.

/** Enough to try every sitting of a small field, and little enough not to hold up a tap. */
const STEPS = 120_000;
const SWAP_PASSES = 8;
/** Multiplying by this puts consecutive numbers in no order. */
const SCRAMBLE = 0x9e3779b1;

/** The steps for one look at the rest of the evening, which must leave some for other sittings. */
const stepsToLook = (seats: number, sittings: number): number => 4000 + sittings * seats ** 2;

/** A repeat outweighs any mismatch, unless that is `FORBIDDEN`. */
const REPEAT = 1e8;
export const FORBIDDEN = 1e15;

/** Keeps every swap of two players that does no harm. It finds a good sitting in a field of any size. */
function bySwapping(meetings: Meetings, price: Price): Seats {
  const { nobody, emptySeats, sideSize } = meetings;
  const seats = range(nobody + emptySeats).map((seat) => Math.min(seat, nobody));
  const tableSize = 2 * sideSize;
  const costAround = (seat: number): number => {
    const first = seat - (seat % tableSize);
    let cost = 0;
    for (let one = first + 1; one < first + tableSize; one++)
      cost += meetings.costAt(seats, one, price);
    return cost;
  };
  const swap = (a: number, b: number): void => {
    const held = seats[a] as number;
    seats[a] = seats[b] as number;
    seats[b] = held;
  };
  for (let pass = 0; pass < SWAP_PASSES; pass++)
    for (let a = 0; a < seats.length; a++)
      for (let b = 0; b < a; b++) {
        const before = costAround(a) + costAround(b);
        swap(a, b);
        if (costAround(a) + costAround(b) > before) swap(a, b);
      }
  return seats;
}

class Search {
  readonly #meetings: Meetings;
  #steps = 0;

  constructor(meetings: Meetings) {
    this.#meetings = meetings;
  }

  get isSpent(): boolean {
    return this.#steps > STEPS;
  }

  /** Visits each sitting that costs less than `limit`, which may fall meanwhile. Cheap ones come first. */
  each(price: Price, limit: () => number, visit: (seats: Seats, cost: number) => void): void {
    const meetings = this.#meetings;
    const { nobody, emptySeats, sideSize } = meetings;
    const unseated = [...range(nobody).map(() => 1), emptySeats];
    const seats = range(nobody + emptySeats);
    const fill = (seat: number, spent: number): void => {
      if (seat === seats.length) return void visit(seats, spent);
      // Tables and partners go in falling order, so that no sitting is visited twice and `nobody`,
      // who is the hardest to seat, comes first.
      const opensTable = seat % (2 * sideSize) === 0;
      const highest = seat % sideSize ? (seats[seat - 1] as number) - 1 : nobody;
      const most = limit();
      const choices: { player: number; cost: number; lot: number }[] = [];
      for (let player = highest; player >= 0; player--) {
        if (!unseated[player]) continue;
        seats[seat] = player;
        this.#steps++;
        const cost = spent + meetings.costAt(seats, seat, price);
        if (cost < most) choices.push({ player, cost, lot: Math.imul(this.#steps, SCRAMBLE) });
        if (opensTable) break;
      }
      // Without the lot, the same players would be left for the last table of every sitting.
      choices.sort((a, b) => a.cost - b.cost || a.lot - b.lot);
      for (const { player, cost } of choices) {
        if (cost >= limit()) return;
        seats[seat] = player;
        (unseated[player] as number)--;
        fill(seat + 1, cost);
        (unseated[player] as number)++;
      }
    };
    fill(0, 0);
  }

  /** The fewest repeats of a sitting and those that follow it, or `limit` if none found is lower. */
  repeatsFrom(
    seats: Seats,
    sittings: number,
    limit: number,
    until = this.#steps + stepsToLook(seats.length, sittings),
  ): number {
    const meetings = this.#meetings;
    const own = meetings.costOf(seats, meetings.repeats);
    if (sittings === 1) return Math.min(own, limit);
    meetings.noteSitting(seats, 1);
    this.#steps += 4 * seats.length;
    const least = own + meetings.leastRepeats(sittings - 1);
    const later = own + meetings.leastRepeats(sittings - 2);
    let fewest = limit;
    const isDone = (): boolean => fewest <= least || (this.#steps > until && fewest < Infinity);
    if (!isDone())
      this.each(
        meetings.repeats,
        () => (isDone() ? 0 : fewest - later),
        (next) => {
          fewest = own + this.repeatsFrom(next, sittings - 1, fewest - own, until);
        },
      );
    meetings.noteSitting(seats, -1);
    return fewest;
  }
}

/**
 * The first of so many sittings: the one that leaves the fewest repeats in all of them, then has the
 * fewest itself, then the least mismatch between opponents. In a large field it is the best found.
 */
export function bestSitting(
  meetings: Meetings,
  sittings: number,
  mismatch: (a: number, b: number) => number,
): Seats {
  const players = range(meetings.nobody + 1);
  const mismatches = players.flatMap((a) => players.map((b) => mismatch(a, b)));
  const price: Price = (a, b, arePartners) => {
    const repeats = REPEAT * meetings.repeats(a, b, arePartners);
    if (arePartners) return a === b ? FORBIDDEN : repeats;
    return repeats + (mismatches[a * players.length + b] as number);
  };
  const swapped = bySwapping(meetings, price);
  const least = meetings.leastRepeats(sittings);
  const bestWithin = (most: number): Seats | undefined => {
    const search = new Search(meetings);
    let best: { seats?: Seats; cost: number; repeats: number } = { cost: Infinity, repeats: most };
    const consider = (seats: Seats, cost: number): void => {
      const limit = best.repeats + (cost < best.cost ? 1 : 0);
      const repeats = search.repeatsFrom(seats, sittings, limit);
      if (repeats < limit) best = { seats: [...seats], cost, repeats };
    };
    consider(swapped, meetings.costOf(swapped, price));
    const limit = (): number =>
      Math.min(REPEAT * (best.repeats + 1), best.repeats > least ? Infinity : best.cost);
    search.each(price, () => (search.isSpent ? 0 : limit()), consider);
    return best.seats;
  };
  // The lower bound can usually be reached, and a search that allows no more has far less to try.
  return bestWithin(least) ?? bestWithin(Infinity) ?? swapped;
}
