import { at } from '../base/list.ts';
import { isPlay, type Move, type Play, pipsOf, type SeatView } from '../engine/index.ts';
import { raterFor } from './fast/rater.ts';
import type { Level } from './level.ts';
import { masterMove } from './master/master.ts';
import { noise, randomFor } from './random.ts';
import { searchMove } from './search/search.ts';

/** Chooses for the seat whose turn it is. The same view always gets the same move. */
export type Player = (view: SeatView) => Move;

/** How often `easy` plays its lightest tile rather than any that fits. */
const EASY_BLUNDERS = 0.4;

/** A player of the best-rated tile, with ties left to chance, who draws only when stuck. */
export const playerBy =
  (rater: (view: SeatView) => (play: Play) => number): Player =>
  (view) => {
    const plays = view.moves.filter(isPlay);
    if (plays.length < 2) return plays[0] ?? at(view.moves, 0);
    const ratings = plays.map(rater(view));
    const top = Math.max(...ratings);
    return randomFor(view).pick(plays.filter((_, index) => ratings[index] === top));
  };

const easy = playerBy((view) => {
  const blunders = randomFor(view, 'blunder').fraction() < EASY_BLUNDERS;
  return ({ tile }) => (blunders ? -pipsOf(tile) : 0);
});

const normal = playerBy((view) => {
  const rate = raterFor(view);
  const random = randomFor(view, 'whim');
  return (play) => rate(play) + noise(random);
});

export const PLAYERS: Record<Level, Player> = {
  easy,
  normal,
  hard: (view) => searchMove(view),
  master: (view) => masterMove(view),
};
