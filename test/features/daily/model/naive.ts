// A second solver that shares no code with the first: it tries every way to hand out the unseen
// tiles, and asks the engine about everything.
import { isPlay, type Move, makeMove } from '../../../../src/engine/move.ts';
import { advance, applyMove } from '../../../../src/engine/play/apply.ts';
import { legalMoves } from '../../../../src/engine/play/legal.ts';
import { openRound, type Round } from '../../../../src/engine/round.ts';
import { type Tile, tilesOf } from '../../../../src/engine/tile.ts';
import type { SeatView } from '../../../../src/engine/view.ts';
import { RULES } from '../../../../src/features/daily/model/engine-round.ts';

function handOuts(tiles: readonly Tile[], room: readonly number[]): Tile[][][] {
  const [tile, ...rest] = tiles;
  if (!tile) return [room.map(() => [])];
  return room.flatMap((free, seat) =>
    free === 0
      ? []
      : handOuts(rest, room.with(seat, free - 1)).map((hands) =>
          hands.with(seat, [tile, ...hands[seat]!]),
        ),
  );
}

/** Every round in which the engine allows all the moves and passes that the view has seen. */
export function roundsFitting(view: SeatView): Round[] {
  const seen = [...view.hand, ...view.board.map(({ tile }) => tile)];
  const unseen = tilesOf(6).filter((tile) => !seen.includes(tile));
  const laidBy = (seat: number) =>
    view.history.flatMap((made) => (made.seat === seat && isPlay(made) ? made.tile : []));
  return handOuts(unseen, view.held.with(view.seat, 0)).flatMap((held) => {
    const hands = held.with(view.seat, [...view.hand]).map((hand, n) => [...hand, ...laidBy(n)]);
    let round = openRound(
      RULES,
      { hands, boneyard: [], starter: view.starter },
      { number: 1, lead: view.lead, opening: '6-6', scores: [0, 0] },
    );
    for (const made of view.history) {
      const next = applyMove(RULES, round, made as Move);
      if (!next.ok) return [];
      round = next.value;
    }
    return round;
  });
}

export const afterMove = (rounds: readonly Round[], move: Move) =>
  rounds.map((round) => advance(RULES, round, move));

/** Whether seat 0 can force a win in all these rounds, which it cannot tell apart. */
export function isSureWin(rounds: readonly Round[]): boolean {
  if (rounds.some(({ result }) => result && !result.winners.includes(0))) return false;
  const live = rounds.filter(({ result }) => !result);
  const seen = new Map<string, Round[]>();
  for (const round of live) {
    for (const move of legalMoves(RULES, round)) {
      const group = seen.get(makeMove(move)) ?? [];
      group.push(advance(RULES, round, move));
      seen.set(makeMove(move), group);
    }
  }
  const outcomes = [...seen.values()];
  return live[0]?.turn === 0 ? outcomes.some(isSureWin) : outcomes.every(isSureWin);
}

/** Whether seats 1 and 3 can force a win with every hand face up. */
export function isLost(round: Round): boolean {
  if (round.result) return round.result.winners.includes(1);
  const loses = (move: Move) => isLost(advance(RULES, round, move));
  const moves = legalMoves(RULES, round);
  return round.turn % 2 === 0 ? moves.every(loses) : moves.some(loses);
}
