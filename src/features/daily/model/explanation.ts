import { at, range } from '../../../base/list.ts';
import { isDouble, type Tile } from '../../../engine/index.ts';
import { after, endingOf, type Knowledge } from './knowledge.ts';
import {
  nameOf,
  namesOf,
  ourPips,
  PARTNER,
  SEATS,
  suitOf,
  type Turn,
  theirPips,
  unplayedIn,
  YOU,
} from './line.ts';
import { firstFork, linesFrom, type Solution, type Walk } from './solver.ts';

/** A number that will still be open at the player's next turn, since the others cannot cover it. */
export interface KeptEnd {
  readonly number: number;
  /** The player's tiles for it. */
  readonly tiles: readonly Tile[];
  /** Where both ends show the number: the only unseen tile that could cover one of them. */
  readonly cover?: Tile;
}

/** A turn of the player's, and the turns after it at which the others have no choice. */
export interface Deduction {
  readonly own: Turn;
  readonly kept?: KeptEnd;
  readonly forced: readonly Turn[];
}

interface Explanation {
  readonly steps: readonly Deduction[];
  /** Where the steps lead. */
  readonly fork: Walk;
  /** The player's next tile after the steps, if it is the same in every line and not their last. */
  readonly next?: Tile;
  /** In no line of the proof does the player pass. */
  readonly neverPasses: boolean;
  /** Every way in which the round can end. */
  readonly endings: readonly ('you' | 'partner' | 'blocked')[];
}

function keptEnd(known: Knowledge): KeptEnd | undefined {
  if (endingOf(known) !== undefined) return undefined;
  const { ends, deals } = known;
  const deal = at(deals, 0);
  const [kept] = ends.flatMap((number) => {
    const tiles = namesOf(deal[YOU] & suitOf(number));
    const unseen = namesOf(unplayedIn(deal) & ~deal[YOU] & suitOf(number));
    const covers = unseen.filter((tile) => !isDouble(tile));
    const holds = tiles.length > 0 && covers.length < ends.filter((end) => end === number).length;
    return holds ? { number, tiles, cover: covers[0] } : [];
  });
  return kept;
}

const stepsOf = ({ known }: Solution, { turns }: Walk): Deduction[] =>
  range(Math.ceil(turns.length / SEATS)).map((round) => {
    const own = round * SEATS;
    return {
      own: at(turns, own),
      kept: keptEnd(turns.slice(0, own + 1).reduce(after, known)),
      forced: turns.slice(own + 1, own + SEATS),
    };
  });

/** Whether a few sentences can say why the answer wins: it keeps an end, or all is forced. */
export function hasReason(solution: Solution): boolean {
  const steps = stepsOf(solution, firstFork(solution));
  return solution.proof.lines === 1 || steps.some(({ kept }) => kept);
}

function nextTile(fork: Walk, lines: readonly Walk[]): Tile | undefined {
  const index = Math.ceil(fork.turns.length / SEATS) * SEATS;
  const [tile, ...others] = new Set(
    lines.filter(({ turns }) => index < turns.length).map(({ turns }) => turns[index]?.tile),
  );
  const isLast = tile === at(fork.known.deals, 0)[YOU];
  return tile && others.length === 0 && !isLast ? nameOf(tile) : undefined;
}

const ENDINGS = [
  ['you', YOU],
  ['partner', PARTNER],
  ['blocked', 'blocked'],
] as const;

export function explain(solution: Solution): Explanation {
  const fork = firstFork(solution);
  const lines = linesFrom(fork);
  const reached = new Set(lines.map(({ known }) => endingOf(known)));
  return {
    steps: stepsOf(solution, fork),
    fork,
    next: nextTile(fork, lines),
    neverPasses: lines.every(({ turns }) => turns.every((turn, n) => turn || n % SEATS !== YOU)),
    endings: ENDINGS.filter(([, ending]) => reached.has(ending)).map(([name]) => name),
  };
}

/** The most pips that the player's side can hold, and so the fewest that the opponents can. */
export function worstCount({ deals }: Knowledge): { ours: number; theirs: number } {
  const worst = deals.reduce((a, b) => (ourPips(b) > ourPips(a) ? b : a));
  return { ours: ourPips(worst), theirs: theirPips(worst) };
}
