import { expect, test } from 'vitest';
import { dealt, labels, playableOn } from '../../support/club.ts';

test('a chain is laid tile by tile, and a button ends it early', async () => {
  const { club, mover, waiter } = await dealt('rules:mexican-train hand:40 house:chain');
  expect(labels(club.hand(mover))).not.toContain('End turn');
  expect(club.hand(mover).content).toContain('own train');
  await club.move(mover);
  await club.move(mover);
  expect(playableOn(club.hand(mover))).not.toEqual([]);
  expect(labels(club.hand(waiter))).not.toContain('End turn');

  await club.press(mover, club.hand(mover), 'End turn');
  expect(club.mover()).toBe(waiter);
  expect(club.hand(waiter).content).toMatch(
    /laid 12\|\d+, \d+\|\d+ on their own train\. .* ended their turn/,
  );
  expect(club.table().content).toMatch(/A\s\d+🔒.*B\s\d+🔒/);
});
