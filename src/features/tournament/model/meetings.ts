import { range, sum } from '../../../base/list.ts';

/** A repeated partner outweighs every repeated opponent of an evening. */
const PARTNER_WEIGHT = 1000;

/**
 * A sitting, seat by seat: each table's first side, then its second. A seat holds a player's
 * number, or `nobody`.
 */
export type Seats = readonly number[];

/** What it costs to seat two players at one table, as partners or as opponents. */
export type Price = (a: number, b: number, arePartners: boolean) => number;

/** How often each two players have been partners and opponents. Players are numbered from 0. */
export class Meetings {
  /** The bye, or with rotating partners a computer that fills a table. */
  readonly nobody: number;
  readonly sideSize: number;
  readonly emptySeats: number;
  readonly #counts: Int32Array;

  constructor(players: number, sideSize: number) {
    const tableSize = 2 * sideSize;
    this.nobody = players;
    this.sideSize = sideSize;
    this.emptySeats = (tableSize - (players % tableSize)) % tableSize;
    this.#counts = new Int32Array(2 * (players + 1) ** 2);
  }

  /** A second meeting costs 1 and a third 2 more, so that repeats which must happen are spread. */
  readonly repeats: Price = (a, b, arePartners) =>
    (this.#counts[this.#index(a, b, arePartners)] ?? 0) * (arePartners ? PARTNER_WEIGHT : 1);

  /** A bye counts as an opponent. The computers that fill tables do not, but they count as one partner. */
  note(a: number, b: number, arePartners: boolean, times = 1): void {
    if (!arePartners && this.sideSize > 1 && Math.max(a, b) === this.nobody) return;
    const index = this.#index(a, b, arePartners);
    this.#counts[index] = (this.#counts[index] ?? 0) + times;
  }

  /** What the player in a seat costs, with those who sit before them at the same table. */
  costAt(seats: Seats, seat: number, price: Price): number {
    const { sideSize } = this;
    const sideStart = seat - (seat % sideSize);
    let cost = 0;
    for (let other = seat - (seat % (2 * sideSize)); other < seat; other++)
      cost += price(seats[other] as number, seats[seat] as number, other >= sideStart);
    return cost;
  }

  costOf(seats: Seats, price: Price): number {
    return sum(seats.map((_, seat) => this.costAt(seats, seat, price)));
  }

  /** Counts a whole sitting, or with -1 takes it back. */
  noteSitting(seats: Seats, times: 1 | -1): void {
    const sideOf = (seat: number): number => Math.floor(seat / this.sideSize);
    for (const [seat, player] of seats.entries())
      for (let other = seat - (seat % (2 * this.sideSize)); other < seat; other++)
        this.note(seats[other] as number, player, sideOf(other) === sideOf(seat), times);
  }

  /** A lower bound for the repeats of more sittings: each player meets those whom they have met least. */
  leastRepeats(sittings: number): number {
    const { nobody, sideSize, emptySeats } = this;
    const least = (meetings: number, arePartners: boolean, last: number): number => {
      const byPlayer = range(last + 1).map((a) => {
        let [repeats, needed] = [0, meetings * (a === nobody ? emptySeats : 1)];
        for (let times = 0; needed > 0; times++)
          for (let b = 0; b <= last && needed > 0; b++)
            if (b !== a && (this.#counts[this.#index(a, b, arePartners)] ?? 0) <= times) {
              repeats += times;
              needed--;
            }
        return repeats;
      });
      // Each repeat is counted by both of its players.
      return Math.max(Math.ceil(sum(byPlayer) / 2), ...byPlayer);
    };
    const last = emptySeats > 0 ? nobody : nobody - 1;
    if (sideSize === 1) return least(sittings, false, last);
    const people = sittings * Math.max(0, sideSize - emptySeats);
    return PARTNER_WEIGHT * least(sittings, true, last) + least(people, false, nobody - 1);
  }

  #index(a: number, b: number, arePartners: boolean): number {
    return 2 * (Math.min(a, b) * (this.nobody + 1) + Math.max(a, b)) + Number(arePartners);
  }
}
