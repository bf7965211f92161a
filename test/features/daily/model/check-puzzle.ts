import { expect } from 'vitest';
import { isPlay, makeMove } from '../../../../src/engine/move.ts';
import { distinct, waysToPlay } from '../../../../src/engine/play/choices.ts';
import { legalMoves } from '../../../../src/engine/play/legal.ts';
import type { Round } from '../../../../src/engine/round.ts';
import { seatView } from '../../../../src/engine/view.ts';
import {
  moveOf,
  playOn,
  RULES,
  roundOf,
} from '../../../../src/features/daily/model/engine-round.ts';
import { explain, worstCount } from '../../../../src/features/daily/model/explanation.ts';
import { refute } from '../../../../src/features/daily/model/face-up.ts';
import type { Puzzle } from '../../../../src/features/daily/model/generator.ts';
import { nameOf, type Turn } from '../../../../src/features/daily/model/line.ts';
import type { Proof } from '../../../../src/features/daily/model/solver.ts';
import { afterMove, isLost, isSureWin, roundsFitting } from './naive.ts';

/** A move by its tile and the number that it goes on. */
function optionsIn(round: Round) {
  const view = seatView(RULES, round, round.turn);
  const ways = view.hand.flatMap((tile) => distinct(waysToPlay(view, tile)));
  return ways.length > 0 ? ways.map(({ move, end }) => `${move.tile}@${end!.number}`) : ['pass'];
}

const nameOfTurn = (turn: Turn) => (turn ? `${nameOf(turn.tile)}@${turn.on}` : 'pass');

const having = (rounds: Round[], turn: Turn) =>
  rounds
    .filter((round) => optionsIn(round).includes(nameOfTurn(turn)))
    .map((round) => playOn(round, [turn]));

/** Plays every line of a proof in every deal, and sees that it leaves out nothing that could happen. */
function finishedBy(proof: Proof, rounds: Round[]): Round[] {
  if (proof.branches.length === 0) return rounds;
  const possible = new Set(rounds.flatMap(optionsIn));
  const listed = proof.branches.map(({ turn }) => nameOfTurn(turn));
  if (rounds[0]!.turn === 0) expect(possible).toContain(listed[0]);
  else expect(listed.sort()).toEqual([...possible].sort());
  return proof.branches.flatMap((branch) => finishedBy(branch.proof, having(rounds, branch.turn)));
}

function checkExplanation(puzzle: Puzzle, rounds: Round[]) {
  const { steps, fork, next, neverPasses, endings } = explain(puzzle);
  const since = rounds[0]!.history.length;
  const finished = finishedBy(puzzle.proof, having(rounds, puzzle.answer));
  expect(finished.length).toBeGreaterThanOrEqual(rounds.length);
  expect(finished.every(({ result }) => result?.winners.includes(0))).toBe(true);
  const reached = finished.map(({ result }) =>
    result!.end === 'blocked' ? 'blocked' : result!.finisher === 0 ? 'you' : 'partner',
  );
  expect(new Set(endings)).toEqual(new Set(reached));
  const own = finished.flatMap(({ history }) => history.slice(since).filter((it) => it.seat === 0));
  expect(neverPasses).toBe(own.every(isPlay));
  const nextOwn = finished.flatMap(({ history }) => history[since + 4 * steps.length] ?? []);
  if (next)
    expect(new Set(nextOwn.map((made) => isPlay(made) && made.tile))).toEqual(new Set([next]));
  expect(fork.proof.lines === 1 || steps.some(({ kept }) => kept)).toBe(true);
  if (fork.proof.lines === 1 && endings[0] === 'blocked') {
    const pipsOf = (side: number) => finished.map(({ result }) => result!.weighed[side]!.pips);
    const counts = { ours: Math.max(...pipsOf(0)), theirs: Math.min(...pipsOf(1)) };
    expect(worstCount(fork.known)).toEqual(counts);
  }

  let now = rounds;
  for (const { own, kept, forced } of steps) {
    now = having(now, own);
    const atOwnTurn = (round: Round): Round[] =>
      round.result || round.turn === 0
        ? [round]
        : legalMoves(RULES, round).flatMap((move) => afterMove([round], move).flatMap(atOwnTurn));
    for (const round of kept ? now.flatMap(atOwnTurn).filter(({ result }) => !result) : []) {
      const options = optionsIn(round);
      if (!kept!.tiles.every((tile) => options.includes(`${tile}@${kept!.number}`)))
        expect.fail(`The ${kept!.number} was covered`);
    }
    for (const turn of forced) {
      expect([...new Set(now.flatMap(optionsIn))]).toEqual([nameOfTurn(turn)]);
      now = having(now, turn);
    }
  }
}

/** Proves a puzzle, and all that is said about it, again from the player's view alone. */
export function checkPuzzle(puzzle: Puzzle) {
  const { known, answer, mistakes } = puzzle;
  const round = roundOf(puzzle, known.deals[0]!);
  const rounds = roundsFitting(seatView(RULES, round, 0));
  expect(rounds).toHaveLength(known.deals.length);
  const choices = [answer, ...mistakes.map(({ lay }) => lay)].map(nameOfTurn);
  expect(choices.length).toBeGreaterThanOrEqual(3);
  expect(choices.sort()).toEqual(optionsIn(round).sort());

  expect(isSureWin(afterMove(rounds, moveOf(round, answer)))).toBe(true);
  for (const { lay, losses } of mistakes) {
    const move = moveOf(round, lay);
    const lost = afterMove(rounds, move).filter(isLost).length;
    expect(losses, makeMove(move)).toHaveLength(lost);
    expect(lost / rounds.length).toBeGreaterThanOrEqual(0.35);
    const { deal, turns } = refute(known, lay, losses);
    const [end] = turns.reduce(having, [roundOf(puzzle, deal)]);
    expect(end?.result?.winners).toEqual([1, 3]);
  }
  checkExplanation(puzzle, rounds);
}
