import { range } from '../../base/list.ts';
import { HIGHEST_SET } from '../../engine/index.ts';

/** An open end without its place on the board. All are made once, so a playout allocates nothing. */
export interface OpenEnd {
  readonly number: number;
  readonly double: boolean;
  /** How many more tiles it takes. */
  readonly room: number;
  /** What it adds to the sum of the ends. */
  readonly weight: number;
  /** What is left of it once it has taken a tile. */
  readonly rest: OpenEnd | null;
}

function makeDouble(number: number, sides: number, taken: number): OpenEnd {
  const room = sides - taken;
  const rest = room > 1 ? makeDouble(number, sides, taken + 1) : null;
  return { number, double: true, room, weight: taken < 2 ? 2 * number : 0, rest };
}

const NUMBERS = range(HIGHEST_SET + 1);
const PLAIN = NUMBERS.map(
  (number): OpenEnd => ({ number, double: false, room: 1, weight: number, rest: null }),
);
const CROSSWISE = NUMBERS.map((number) => makeDouble(number, 2, 0));
const SPINNERS = NUMBERS.map((number) => makeDouble(number, 4, 0));

export const plainEnd = (number: number): OpenEnd => PLAIN[number] as OpenEnd;

/** A double with all its sides free. */
export const doubleEnd = (number: number, spins: boolean): OpenEnd =>
  (spins ? SPINNERS : CROSSWISE)[number] as OpenEnd;
