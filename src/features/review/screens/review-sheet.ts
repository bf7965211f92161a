import { at } from '../../../base/list.ts';
import type { Decision, Mistake, Review } from '../../../computer/index.ts';
import type { Move, SeatView } from '../../../engine/index.ts';
import type { SeatMoves } from '../model/decisions.ts';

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
}

export function sheetOf(
  { decisions, madeFor }: SeatMoves,
  { choices, judged, mistakes, best }: Review,
): ReviewSheet {
  const made = ({ index }: { index: number }): Decision => at(decisions, index);
  const tips: Tip[] = mistakes.map((mistake) => {
    const { view, move } = made(mistake);
    return { ...mistake, view, worse: move, isPraise: false };
  });
  if (best) tips.push({ ...best, view: made(best).view, better: made(best).move, isPraise: true });
  return { choices, judged, tips, skipped: madeFor.filter((by) => by !== 'forced').length };
}
