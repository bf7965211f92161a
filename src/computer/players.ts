import { at } from '../engine/list.ts';
import { isPlay, type Move, type Play } from '../engine/move.ts';
import { pipsOf } from '../engine/tile.ts';
import type { SeatView } from '../engine/view.ts';
import { Club } from './club.ts';
import { Hand } from './fast/hand.ts';
import { packTile } from './fast/step.ts';
import { positionOf, stepOf } from './fast/translate.ts';
import type { Level } from './level.ts';
import { maximsFor } from './maxims.ts';
import { randomFor } from './random.ts';
import { searchMove } from './search.ts';

/** Chooses for the seat whose turn it is. The same view always gets the same move. */
export type Player = (view: SeatView) => Move;

/** How often `easy` throws its lightest tile rather than any that fits. */
const EASY_BLUNDERS = 0.4;

/** A player of the best-rated tile, with ties left to chance, who draws only when stuck. */
export const playerBy =
  (raterFor: (view: SeatView) => (play: Play) => number): Player =>
  (view) => {
    const plays = view.moves.filter(isPlay);
    if (plays.length < 2) return plays[0] ?? at(view.moves, 0);
    const ratings = plays.map(raterFor(view));
    const top = Math.max(...ratings);
    return randomFor(view).pick(plays.filter((_, index) => ratings[index] === top));
  };

const easy = playerBy((view) => {
  const blunders = randomFor(view, 'blunder').fraction() < EASY_BLUNDERS;
  return ({ tile }) => (blunders ? -pipsOf(tile) : 0);
});

const normal = playerBy((view) => {
  const position = positionOf(view);
  const hand = new Hand(view.rules, view.hand.map(packTile));
  const club = new Club(maximsFor(view.rules));
  club.study(position, hand);
  return (play) => club.rate(position, hand, stepOf(view, position, play));
});

export const PLAYERS: Record<Level, Player> = { easy, normal, hard: (view) => searchMove(view) };
