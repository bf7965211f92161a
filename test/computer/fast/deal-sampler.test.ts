import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { DealSampler } from '../../../src/computer/fast/deal-sampler.ts';
import { evidenceOf } from '../../../src/computer/fast/evidence.ts';
import { has } from '../../../src/computer/fast/packed-move.ts';
import { PlayerModel } from '../../../src/computer/fast/player-model.ts';
import { hardAssumptions } from '../../../src/computer/fast/playouts.ts';
import { FastRound } from '../../../src/computer/fast/round.ts';
import { Random } from '../../../src/computer/random.ts';
import type { Round } from '../../../src/engine/round.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { halves, hasNumber, type Tile, tilesOf } from '../../../src/engine/tile.ts';
import { anyGame, dice, rulesOf, scene } from '../../support/games.ts';
import { randomRounds, viewOf } from '../positions.ts';

/** Sampled deals, each as the hands of all seats. */
function guesses(rules: Rules, round: Round, count: number): Tile[][][] {
  const view = viewOf(rules, round);
  const random = new Random(1);
  const sampler = new DealSampler(
    view,
    evidenceOf(view),
    new PlayerModel(hardAssumptions(rules).rater, random),
    random,
    hardAssumptions(rules).priors,
  );
  const fast = new FastRound(rules, view.held.length);
  const tiles = tilesOf(rules.set);
  return range(count).map(() => {
    sampler.advance(3);
    sampler.lay(fast);
    return fast.hands.map((hand) =>
      tiles.filter((tile) => has(hand.suit(halves(tile)[0]), halves(tile)[1])),
    );
  });
}

const shareHolding = (deals: Tile[][][], seat: number, tile: Tile) =>
  deals.filter((hands) => hands[seat]!.includes(tile)).length / deals.length;

test('the evidence never rules out the true deal, and guessed hands are whole and of the right size', () => {
  fc.assert(
    fc.property(anyGame, ({ rules, seats, seed }) => {
      const positions = randomRounds(rules, seats, seed, 1)[0]!;
      const now = Math.floor(dice(seed)() * (positions.length - 1));
      const round = positions[now]!;
      const { slots, tiles, fits } = evidenceOf(viewOf(rules, round));
      const dealt = [
        ...positions[0]!.hands.filter((_, seat) => seat !== round.turn),
        round.boneyard,
      ].flat();
      for (const [slot, { time }] of slots.entries()) {
        const tile = time < 0 ? dealt.shift() : positions[time]!.boneyard[0];
        expect(fits[slot]![tiles.indexOf(tile!)]).toBe(1);
      }
      for (const hands of guesses(rules, round, 2)) {
        expect(hands.map((hand) => hand.length)).toEqual(round.hands.map((hand) => hand.length));
        const all = [...hands.flat(), ...round.board.map((laid) => laid.tile)];
        expect(new Set(all).size).toBe(all.length);
      }
    }),
    { numRuns: 40 },
  );
});

test('a player who passed is dealt none of those numbers, and every other tile equally often', () => {
  const rules = rulesOf('block');
  const round = scene(rules, { hands: ['6-5 6-1 5-5', '2-2 4-4 3-0'], moves: '6-5 pass' });
  const deals = guesses(rules, round, 3000);
  for (const tile of tilesOf(6)) {
    const share = shareHolding(deals, 1, tile);
    if (hasNumber(tile, 6) || hasNumber(tile, 5)) expect(share).toBe(0);
    else expect(Math.abs(share - 3 / 15)).toBeLessThan(0.03);
  }
});

test('a player who had to draw until a tile fitted holds no other that would have', () => {
  const rules = rulesOf('draw');
  const hands = ['6-1 2-1 5-5', '2-2 4-4 3-0'];
  // The boneyard starts 0-0, 1-0.
  const deals = guesses(rules, scene(rules, { hands, moves: '6-1 draw draw 1-0@6-1' }), 300);
  const held = new Set(deals.flatMap((deal) => deal[1]!));
  expect([...held].filter((tile) => hasNumber(tile, 6) || hasNumber(tile, 1))).toEqual([]);
  expect(held.size).toBe(14);
});

test('nobody is dealt a double above the highest double that led', () => {
  const rules = rulesOf('dutch');
  const played = scene(rules, {
    hands: ['4-4 6-1 5-2', '4-1 4-2 3-0'],
    moves: '4-4',
    opening: '4-4',
  });
  const deals = guesses(rules, { ...played, lead: { by: 'highest-double', redeals: 0 } }, 500);
  expect(shareHolding(deals, 0, '6-6') + shareHolding(deals, 0, '5-5')).toBe(0);
  expect(shareHolding(deals, 0, '3-3')).toBeGreaterThan(0);
});

test('a player who answered a six with 6-0 is unlikely to hold 6-6', () => {
  const rules = rulesOf('block');
  const hands = ['6-2 2-2 1-0 3-1 4-1 5-1 1-1', '6-0 5-5 4-4 3-3 5-4 4-3 5-3'];
  const deals = guesses(rules, scene(rules, { hands, moves: '6-2 6-0@6-2' }), 2000);
  expect(shareHolding(deals, 1, '6-6')).toBeLessThan(shareHolding(deals, 1, '4-4') / 2);
  expect(shareHolding(deals, 1, '6-6')).toBeGreaterThan(0);
});
