import { expect, it } from 'vitest';
import { runAtOnce } from '../../../../src/base/slices.ts';
import type { Round } from '../../../../src/engine/round.ts';
import { seatView } from '../../../../src/engine/view.ts';
import { moveOf, RULES, roundOf } from '../../../../src/features/daily/model/engine-round.ts';
import { makePuzzle } from '../../../../src/features/daily/model/generator.ts';
import {
  after,
  dealsLike,
  type Knowledge,
} from '../../../../src/features/daily/model/knowledge.ts';
import {
  type Lay,
  laysOf,
  sizeOf,
  unplayedIn,
  without,
} from '../../../../src/features/daily/model/line.ts';
import { playUntil } from '../../../../src/features/daily/model/rounds.ts';
import { prove } from '../../../../src/features/daily/model/solver.ts';
import { checkPuzzle } from './check-puzzle.ts';
import { afterMove, isSureWin, roundsFitting } from './naive.ts';

interface Position {
  known: Knowledge;
  lays: Lay[];
  round(): Round;
}

/** Late positions of random rounds, whether or not they would make puzzles. */
function* positions(tiles: number, mostUnseen: number): Generator<Position> {
  for (let seed = 0; ; seed++) {
    const played = playUntil(`test:${seed}`, tiles);
    if (!played || sizeOf(unplayedIn(played.hands)) - tiles > mostUnseen) continue;
    const { hands, ends, lacking, dealt, turns } = played;
    const known: Knowledge = { ends, turn: 0, deals: dealsLike(hands, lacking) };
    const round = () => roundOf({ laid: without(dealt, unplayedIn(hands)), turns }, hands);
    yield { known, round, lays: laysOf(hands[0], ends) };
  }
}

function compare({ known, round: make, lays }: Position) {
  const round = make();
  const rounds = roundsFitting(seatView(RULES, round, 0));
  expect(rounds).toHaveLength(known.deals.length);
  return lays.map((lay) => {
    const wins = prove(after(known, lay)) !== null;
    expect(wins).toBe(isSureWin(afterMove(rounds, moveOf(round, lay))));
    return wins;
  });
}

it.each([2, 3])('agrees with the naive solver on every move from hands of %i', (tiles) => {
  const verdicts: boolean[] = [];
  for (const position of positions(tiles, 5)) {
    if (verdicts.push(...compare(position)) >= 100) break;
  }
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

it('proves nothing by a move that wins each deal only if one knows which it is', () => {
  for (const position of positions(3, 6)) {
    const { known, lays } = position;
    const fused = lays.findIndex((lay) => {
      const next = after(known, lay);
      return !prove(next) && next.deals.every((deal) => prove({ ...next, deals: [deal] }));
    });
    if (fused >= 0) return expect(compare(position)[fused]).toBe(false);
  }
});

it('makes a fair puzzle for a Monday a thousand years from now', () => {
  checkPuzzle(runAtOnce(makePuzzle(1 + 7 * 52_200)));
});
