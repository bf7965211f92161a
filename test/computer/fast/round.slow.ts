import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../src/base/list.ts';
import { candidatesOf } from '../../../src/computer/candidates.ts';
import { packTile } from '../../../src/computer/fast/packed-move.ts';
import { FastRound } from '../../../src/computer/fast/round.ts';
import { packMove, positionOf } from '../../../src/computer/fast/translate.ts';
import { NOBODY } from '../../../src/computer/search/evaluator.ts';
import { fewestSeats } from '../../../src/engine/deal/hand-size.ts';
import { isPlay } from '../../../src/engine/move.ts';
import { PRESET_NAMES } from '../../../src/engine/presets/index.ts';
import type { Round } from '../../../src/engine/round.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { sideOf } from '../../../src/engine/sides.ts';
import type { SeatView } from '../../../src/engine/view.ts';
import { anyGame, rulesOf } from '../../support/games.ts';
import { randomRounds, viewOf } from '../positions.ts';

function fastRoundOf(rules: Rules, round: Round) {
  const fast = new FastRound(rules, round.hands.length);
  fast.position.copy(positionOf(viewOf(rules, round)));
  for (const [seat, hand] of round.hands.entries()) {
    for (const tile of hand) fast.hand(seat).add(packTile(tile));
  }
  fast.boneyard.set(round.boneyard.map(packTile).reverse());
  fast.stock = round.boneyard.length;
  return fast;
}

const buffer = new Int32Array(400);
const TILE_BITS = 1023;

/** The world offers the engine's choices. Ends that are alike may be listed in another order. */
function expectSameChoices(fast: FastRound, view: SeatView) {
  const { position } = fast;
  const listed = [...buffer.subarray(0, position.plays(fast.hand(view.seat), buffer))];
  const candidates = candidatesOf(view).map((move) => packMove(view, position, move));
  const games = (plays: number[]) => {
    const outcome = (packed: number) =>
      position.ends.trains
        ? packed
        : `${packed & TILE_BITS} ${position.counts && position.ends.sumAfter(packed)}`;
    return [...new Set(plays.map(outcome))].sort().join();
  };
  if (!view.moves.some(isPlay))
    expect([...listed, fast.whenStuck()].join()).toBe(candidates.join());
  else expect(games(listed)).toBe(games(candidates.filter((packed) => packed >= 0)));
}

/** Starts a world part of the way through a round, and follows the engine from there. */
function follow(rules: Rules, positions: Round[], from: number) {
  const fast = fastRoundOf(rules, positions[from]!);
  const { position } = fast;
  for (let index = from; index < positions.length - 1; index++) {
    const view = viewOf(rules, positions[index]!);
    const next = positions[index + 1]!;
    // Nothing is searched while a set double has still to lead.
    if (view.board.length > 0 || positions[index]!.opening === null) expectSameChoices(fast, view);
    const packed = packMove(view, position, next.history.at(-1)!);
    if (packed >= 0 && position.counts) {
      const sumAfter = position.ends.sumAfter(packed);
      expect(sumAfter).toBe(sum(viewOf(rules, next).ends.map((end) => end.weight)));
    }
    fast.make(packed);
    const finisher = next.result?.finisher ?? null;
    const winner = finisher === null ? NOBODY : sideOf(rules, finisher);
    expect(`${fast.over} ${fast.winner} ${position.scores} ${fast.over || position.turn}`).toBe(
      `${next.result !== null} ${winner} ${next.scores} ${next.result !== null || next.turn}`,
    );
  }
}

function followMatch(rules: Rules, seats: number, seed: number, rounds: number) {
  for (const [index, positions] of randomRounds(rules, seats, seed, rounds).entries()) {
    follow(rules, positions, (seed + index) % 2 === 0 ? 0 : seed % (positions.length - 1));
  }
}

test('the fast rules offer the same moves, scores and endings as the engine in any game', () => {
  fc.assert(
    fc.property(anyGame, ({ rules, seats, seed }) =>
      followMatch(rules, seats, seed, rules.set > 9 ? 1 : 2),
    ),
    { numRuns: 40 },
  );
});

test.each(PRESET_NAMES)('they agree on %s as it comes', (preset) => {
  const rules = rulesOf(preset);
  followMatch(rules, fewestSeats(rules), 1, 2);
});

test.each([
  [
    'an exact finish, with partners who must both go out',
    rulesOf('fives-and-threes', { teams: true, target: 15 }),
  ],
  ['bonuses', rulesOf('partnership', { capicua: 25, passBonus: 30 })],
  ['the key, and raised stakes', rulesOf('jamaican', { key: true, tieStakes: 'double' })],
  ['blocks', rulesOf('partnership', { blockWinner: 'blocker', blockAward: 'all-hands' })],
  ['a lead handed over', rulesOf('cuban', { nextLead: 'pair-chooses', set: 6 })],
  ['void bonuses', rulesOf('dominican', { openingCancel: true, bonusWins: false, target: 60 })],
  ['French’s fines', rulesOf('french', { noDouble: 10, target: 1000 })],
  ['six-love', rulesOf('jamaican', { sixLove: true, blockTie: 'fewest-tiles' })],
])('they agree on %s', (_, rules) => {
  for (let seed = 0; seed < 5; seed++) followMatch(rules, 4, seed, 6);
});

test.each([3, 5, 9])('they agree on chained first turns, with %i tiles each', (hand) => {
  const rules = rulesOf('mexican-train', { chain: true, set: 6, hand });
  for (let seed = 0; seed < 25; seed++) followMatch(rules, 3, seed, 2);
});

test.each([2, 3, 4])('they agree on matador for %i', (seats) => {
  for (let seed = 0; seed < 6; seed++) followMatch(rulesOf('matador'), seats, seed, 3);
});

test('they agree on the key when 0-0 is taken out', () => {
  const rules = { ...rulesOf('cut-throat', { key: true }), withoutBlank: true };
  for (let seed = 0; seed < 10; seed++) followMatch(rules, 3, seed, 6);
});

test.each([
  ['bergen', { roundPoints: 2, target: 5 }],
  ['bones', { entry: 20 }],
  ['five-up', { teams: true }],
] as const)('they agree on the scores of %s', (preset, house) => {
  for (let seed = 0; seed < 12; seed++) followMatch(rulesOf(preset, house), 4, seed, 2);
});
