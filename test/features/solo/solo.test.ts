import { expect, test } from 'vitest';
import { openClub, sceneOf, tilesOn } from '../../support/club.ts';
import { playToEnd } from './playing.ts';

test('one command deals a private hand, and the whole game goes by interaction tokens', async () => {
  const club = await openClub();
  const before = club.requests.length;
  const hand = await club.type(club.ana, '/domino solo');
  expect(hand.ephemeral).toBe(true);
  expect(tilesOn(hand)).toHaveLength(7);
  expect(hand.content).toContain('**Classic against Bit**\n-# Rival 1 of 6.');
  expect(sceneOf(hand).table.seats.map(({ face }) => face)).toEqual([undefined, 'bit']);

  const result = await playToEnd(club, club.ana);
  expect((await club.press(club.ana, result, 'Replay')).content).toContain('The deal');
  expect(club.publicIn()).toEqual([]);
  const paths = club.requests.slice(before).map(({ path }) => path);
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !/\/(interactions|webhooks)\//.test(path))).toEqual([]);
});
