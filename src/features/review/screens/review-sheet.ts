import { at } from '../../../base/list.ts';
import type { Decision, Mistake, Review } from '../../../computer/index.ts';
import type { Move, SeatView } from '../../../engine/index.ts';
import type { SeatMoves } from '../model/decisions.ts';
import type { GraphedChoice } from '../pictures/chances.ts';

/** Two moves in one position, and what sets them apart. */
export interface Tip extends Omit<Mistake, 'index'> {
  readonly view: SeatView;
  readonly worse: Move;
  /** The better move is the one that was made. */
  readonly isPraise: boolean;
}

/** All that a review shows, without the positions that it has nothing to say about. */
export interface ReviewSheet extends Pick<Review, 'choices' | 'judged'> {
  /** A page each: the mistakes, and then the best move. */
  readonly tips: readonly Tip[];
  /** How many moves the clock or a computer chose. */
  readonly skipped: number;
  readonly accuracy?: { readonly percent: number; readonly choices: readonly GraphedChoice[] };
}

export function sheetOf(
  { decisions, madeFor }: SeatMoves,
  { choices, judged, mistakes, best, accuracy }: Review,
): ReviewSheet {
  const made = ({ index }: { index: number }): Decision => at(decisions, index);
  const tips: Tip[] = mistakes.map((mistake) => {
    const { view, move } = made(mistake);
    return { ...mistake, view, worse: move, isPraise: false };
  });
  if (best) tips.push({ ...best, view: made(best).view, better: made(best).move, isPraise: true });
  const sheet = { choices, judged, tips, skipped: madeFor.filter((by) => by !== 'forced').length };
  if (!accuracy) return sheet;
  const graphed = accuracy.course.map((choice) => ({
    round: made(choice).view.number,
    chance: Math.round(100 * choice.chance),
    givenUp: Math.max(0, Math.round(100 * choice.givenUp)),
  }));
  return { ...sheet, accuracy: { percent: accuracy.percent, choices: graphed } };
}
