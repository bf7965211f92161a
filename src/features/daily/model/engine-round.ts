import { at } from '../../../base/list.ts';
import type { Move, Round } from '../../../engine/index.ts';
import { advance, combine, endsFor, openRound, PASS, playAt } from '../../../engine/index.ts';
import type { Puzzle } from './generator.ts';
import { type Deal, handOf, nameOf, namesOf, SEATS, type Turn } from './line.ts';
import { LEAD } from './rounds.ts';

/** One round of the partnership game. */
export const RULES = combine('partnership', { target: 0 }, SEATS);

/** A legal turn as the engine's move. */
export function moveOf(round: Round, turn: Turn): Move {
  if (!turn) return PASS;
  const ends = endsFor(RULES, round).filter(({ number }) => number === turn.on);
  return playAt(round.board, at(ends, 0), nameOf(turn.tile), turn.on);
}

export const playOn = (from: Round, turns: readonly Turn[]): Round =>
  turns.reduce((round, turn) => advance(RULES, round, moveOf(round, turn)), from);

/** The puzzle's position in the engine, if the tiles lie as in this one of its deals. */
export function roundOf({ laid, turns }: Pick<Puzzle, 'laid' | 'turns'>, deal: Deal): Round {
  const hands = laid.map((tiles, seat) => namesOf(tiles | handOf(deal, seat)));
  const tile = nameOf(LEAD);
  const dealt = openRound(
    RULES,
    { hands, boneyard: [], starter: laid.findIndex((tiles) => tiles & LEAD) },
    { number: 1, lead: { by: 'highest-double', redeals: 0 }, opening: tile, scores: [0, 0] },
  );
  return playOn(advance(RULES, dealt, { kind: 'play', tile, against: null }), turns);
}

/** The position after these turns, given one of the deals that are then left. */
export function roundAfter(puzzle: Puzzle, turns: readonly Turn[], left: Deal): Round {
  const held = (seat: number): number =>
    turns.reduce(
      (tiles, turn, index) => (turn && index % SEATS === seat ? tiles | turn.tile : tiles),
      handOf(left, seat),
    );
  return playOn(roundOf(puzzle, [held(0), held(1), held(2), held(3)]), turns);
}
