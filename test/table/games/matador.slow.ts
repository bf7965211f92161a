import { expect, test } from 'vitest';
import { dealt, labels, sceneOf } from '../../support/club.ts';

test('a matador asks which half faces out, and a misfit is told what would fit', async () => {
  const { club, mover, waiter } = await dealt('rules:matador hand:14');
  await club.move(mover);
  const held = labels(club.hand(waiter));
  const matador = ['6|1', '5|2', '4|3'].find((tile) => held.includes(tile))!;
  const [high, low] = matador.split('|');
  const misfit = held.find((tile) => !/1|5\|2|4\|3|0\|0/.test(tile));
  const refusal = await club.type(waiter, `/domino play tile:${misfit}`);
  expect(refusal.content).toContain('does not fit. To make 7: a tile with 1, or a matador.');

  await club.press(waiter, club.hand(waiter), matador);
  expect(labels(club.hand(waiter)).slice(0, 2)).toEqual([
    `On 6 · leaving ${low}`,
    `On 6 · leaving ${high}`,
  ]);
  await club.type(waiter, `/domino play tile:${matador} end:6>${high}`);
  expect(sceneOf(club.table()).board[1].joint).toBe(Number(low));
});
