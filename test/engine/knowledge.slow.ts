import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import type { House, PresetName, Round, Rules } from '../../src/engine/index.ts';
import { hasNumber, lackedBy, seatView, unseenCounts } from '../../src/engine/index.ts';
import { countFor } from '../../src/words/count.ts';
import { reshuffled } from '../computer/positions.ts';
import { anyGame, dice, randomRound, rulesOf, scene } from '../support/games.ts';

/** Checks what the seat to move is told against the real hands, and gives how many lacks it claims. */
function checkCount(rules: Rules, round: Round): number {
  const count = countFor(seatView(rules, round, round.turn));
  const hidden = [...round.hands.toSpliced(round.turn, 1).flat(), ...round.boneyard];
  expect(count.unseen).toEqual(
    range(rules.set + 1).map((number) => hidden.filter((tile) => hasNumber(tile, number)).length),
  );
  const claims = count.lacked.flatMap((numbers, seat) =>
    numbers.map((number) => ({ seat, number })),
  );
  expect(
    claims.filter(({ seat, number }) => round.hands[seat]!.some((tile) => hasNumber(tile, number))),
  ).toEqual([]);
  expect(countFor(seatView(rules, reshuffled(round, dice(1)), round.turn))).toEqual(count);
  return claims.length;
}

test('in any game the count is true of the real hands, and the same however the hidden tiles lie', () => {
  let claims = 0;
  const holds = ({ rules, seats, seed }) => {
    for (const round of randomRound(rules, seats, seed).slice(-9, -1))
      claims += checkCount(rules, round);
  };
  fc.assert(fc.property(anyGame, holds), { numRuns: 60 });
  expect(claims).toBeGreaterThan(50);
});

test.each<[PresetName, House, number]>([
  ['draw', {}, 2],
  ['draw', { draws: 1 }, 3],
  ['draw', { freeDraw: true }, 3],
  ['mexican-train', { set: 6 }, 3],
  ['mexican-train', { set: 6, chain: true }, 3],
  ['chicken-foot', { set: 6 }, 3],
  ['matador', {}, 2],
  ['french', {}, 4],
])('so it is all through rounds of %s %j', (preset, house, seats) => {
  const rules = rulesOf(preset, house);
  const rounds = range(15).flatMap((seed) => randomRound(rules, seats, seed).slice(0, -1));
  expect(rounds.map((round) => checkCount(rules, round)).some(Boolean)).toBe(true);
});

function seenAfter(preset: PresetName, house: House, setting: Parameters<typeof scene>[1]) {
  const rules = rulesOf(preset, house);
  return seatView(rules, scene(rules, setting), 0);
}

test('a double counts once, and a pass shows what a seat lacks', () => {
  const view = seenAfter('block', {}, { hands: ['4-2 4-4 6-2', '6-6 3-0'], moves: '4-2 pass' });
  expect(unseenCounts(view)).toEqual([7, 7, 5, 7, 5, 7, 6]);
  expect(lackedBy(view, 1)).toEqual([2, 4]);
});

test('a forced draw shows it too, until the seat keeps a tile that it may have drawn', () => {
  const setting = { hands: ['4-2 4-4 6-2', '6-6 3-0'], boneyard: '5-5 4-1 1-1 0-0 5-0' };
  const lackedAfter = (moves: string, freeDraw = false) =>
    lackedBy(seenAfter('draw', { freeDraw }, { ...setting, moves }), 1);
  expect(lackedAfter('4-2 draw')).toEqual([]);
  expect(lackedAfter('4-2 draw draw 4-1@4-2')).toEqual([2, 4]);
  expect(lackedAfter('4-2 draw draw 4-1@4-2', true)).toEqual([]);
});

test('in Matador a pass shows the lack of the number that makes seven', () => {
  const view = seenAfter(
    'matador',
    { draws: 0 },
    { hands: ['5-5 2-2 1-1', '5-4 3-0'], moves: '5-5 pass' },
  );
  expect(lackedBy(view, 1)).toEqual([2]);
});
