import fc from 'fast-check';
import { expect, test } from 'vitest';
import { candidatesOf } from '../../../src/computer/candidates.ts';
import { WEIGHTS as PAIRS } from '../../../src/computer/master/generated/pairs.ts';
import { WEIGHTS as TWO_PLAYERS } from '../../../src/computer/master/generated/two-players.ts';
import { judgementOf, maskOf, playOf } from '../../../src/computer/master/judgement.ts';
import { type Kernel, loadKernel } from '../../../src/computer/master/kernel.ts';
import { NOBODY } from '../../../src/computer/search/evaluator.ts';
import { tilesInPlay } from '../../../src/engine/deal/hand-size.ts';
import { isPlay } from '../../../src/engine/move.ts';
import { awardOf } from '../../../src/engine/parts/award.ts';
import type { Round } from '../../../src/engine/round.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { sideOf } from '../../../src/engine/sides.ts';
import { hasNumber } from '../../../src/engine/tile.ts';
import { dice, pick } from '../../support/games.ts';
import { randomRounds, viewOf } from '../positions.ts';
import { anyMasterGame } from './games.ts';

/** With the exports of kernel/inspect.ts. */
const kernel = loadKernel(PAIRS) as Kernel & {
  WEIGHT_COUNT: { value: number };
  handOf(seat: number): number;
  playsOpen(): bigint;
  isOver(): number;
  winnerNow(): number;
  countNow(): number;
};

test('each network has as many weights as the kernel reads', () => {
  for (const weights of [PAIRS, TWO_PLAYERS]) {
    expect(Buffer.from(weights, 'base64')).toHaveLength(kernel.WEIGHT_COUNT.value);
  }
});

/** Gives the kernel the true hands of a deal, and makes the engine's moves in it. */
function follow(rules: Rules, [dealt, ...later]: Round[]) {
  let before = dealt!;
  judgementOf(kernel, viewOf(rules, before));
  for (const [seat, hand] of before.hands.entries()) kernel.suppose(seat, maskOf(hand), 0);
  for (const after of later) {
    const view = viewOf(rules, before);
    if (view.board.length > 0 || view.lead.by !== 'highest-double') {
      const plays = candidatesOf(view).filter(isPlay);
      const bits = plays.map((play) => 1n << BigInt(playOf(kernel, play)));
      expect(kernel.playsOpen()).toBe(bits.reduce((all, bit) => all + bit, 0n));
    }
    const made = after.history.at(-1)!;
    if (made.kind === 'pass') kernel.observePass();
    else kernel.observe(playOf(kernel, made), false);
    expect(Boolean(kernel.isOver())).toBe(after.result !== null);
    before = after;
  }
  const { finisher, points } = before.result!;
  expect(kernel.winnerNow()).toBe(finisher === null ? NOBODY : sideOf(rules, finisher));
  if (finisher !== null) expect(awardOf(rules).fast(kernel.countNow(), 0, rules)).toBe(points);
}

test('the kernel offers the same plays, endings and points as the engine', () => {
  fc.assert(
    fc.property(anyMasterGame, ({ rules, seats, seed }) => {
      for (const positions of randomRounds(rules, seats, seed, 3)) follow(rules, positions);
    }),
    { numRuns: 150 },
  );
});

test('every deal that it samples fits the tiles laid, the counts and the passes', () => {
  let passes = 0;
  fc.assert(
    fc.property(anyMasterGame, ({ rules, seats, seed }) => {
      const positions = randomRounds(rules, seats, seed, 1)[0]!;
      const open = positions.filter((round) => viewOf(rules, round).moves.some(isPlay));
      const view = viewOf(rules, pick(open, dice(seed)));
      const ruledOut = view.held.map(() => maskOf(view.board.map(({ tile }) => tile)));
      for (const [time, { kind, seat }] of view.history.entries()) {
        if (kind !== 'pass') continue;
        const { ends } = viewOf(rules, positions[time]!);
        ruledOut[seat]! |= maskOf(
          tilesInPlay(rules, 1).filter((tile) => ends.some((end) => hasNumber(tile, end.number))),
        );
        passes++;
      }
      const { playouts } = judgementOf(kernel, view);
      for (let deal = 0; deal < 10; deal++) {
        playouts.batch([view.moves[0]!], 1);
        const hands = view.held.map((_, seat) => kernel.handOf(seat));
        const sizeOf = (mask: number) => mask.toString(2).replaceAll('0', '').length;
        expect(hands[view.seat]).toBe(maskOf(view.hand));
        expect(hands.map((hand, seat) => sizeOf(hand & ~ruledOut[seat]!))).toEqual(view.held);
        expect(sizeOf(hands.reduce((all, hand) => all | hand))).toBe(7 * seats - view.board.length);
      }
    }),
    { numRuns: 100 },
  );
  expect(passes).toBeGreaterThan(0);
});
