import { at } from '../../base/list.ts';
import type { Play, SeatView } from '../../engine/index.ts';
import {
  countEnds,
  halves,
  hasNumber,
  isDouble,
  lay,
  otherHalf,
  pipsOf,
} from '../../engine/index.ts';
import { playerBy } from '../players.ts';

/** In pips of a double-6 set: a point scored, a double, and each tile held of the number opened. */
const WORTH = { point: 100, double: 20, suit: 6 };

function rateBySuit(view: SeatView, play: Play): number {
  const { rules, hand, held, seat } = view;
  const { tile } = play;
  const board = lay(view.board, play);
  const opened = otherHalf(tile, at(board, -1).joint ?? halves(tile)[1]);
  return (
    WORTH.point * countEnds(rules, view, board, held.with(seat, hand.length - 1)).points +
    WORTH.double * Number(isDouble(tile)) +
    WORTH.suit * hand.filter((other) => hasNumber(other, opened)).length +
    (pipsOf(tile) * 6) / rules.set
  );
}

/** Ways of playing that lie between `easy` and `normal`. Neither looks at the other players. */
export const HABITS = {
  /** A double whenever one fits, else any tile. */
  doubles: playerBy(() => (play) => Number(isDouble(play.tile))),
  /** Points if there are any, else a double, else it opens the number that it holds most of. */
  'long-suit': playerBy((view) => (play) => rateBySuit(view, play)),
};
