import { expect, test } from 'vitest';
import { hashOf } from '../../src/engine/deal/shuffle.ts';
import { dealt, openClub, sceneOf } from '../support/club.ts';

const codesIn = ({ content }) => content.match(/[0-9a-f]{64}/g) ?? [];

test('a bystander can learn the game and read the commitment, and gets the key at the end', async () => {
  const club = await openClub();
  const { ana, ben, cleo } = club;
  const lobby = await club.type(ana, '/domino start');
  const guide = await club.press(cleo, lobby, 'How to play');
  expect(club.standIn.current(guide)!.attachments[0]!.filename).toBe('guide.png');
  await club.press(cleo, guide, 'All rules');
  expect(club.standIn.current(guide)!.content).toContain('The deal');
  const settings = await club.settings(cleo);
  const before = codesIn(await club.press(cleo, settings, 'Fair deal'));
  await club.press(ben, lobby, 'Join');
  await club.press(ana, lobby, 'Deal');
  expect(codesIn(await club.press(cleo, settings, 'Fair deal'))).toEqual(before);
  expect((await club.more(cleo, club.table(), 'Moves')).content).toContain('Round 1 so far');

  const result = await club.playOut();
  expect(codesIn(result)).toEqual([]);
  expect(sceneOf(result).table.board.length).toBeGreaterThan(0);
  const [hash, key] = codesIn(await club.more(cleo, result, 'Fair deal'));
  expect([hash]).toEqual(before);
  expect(hashOf(key)).toBe(hash);
});

test('the victory card has the winner, the score, each round and the ratings of the text', async () => {
  const { club } = await dealt('rules:block target:30');
  const result = await club.playOut();
  const { headline, players, sides, graphLabel } = sceneOf(result);
  expect(result.attachments.map(({ filename }) => filename)).toEqual(['victory.png']);
  expect(sides.map(({ winner }) => winner)).toEqual([true, false]);
  expect(headline).toBe(`{${sides[0].seats[0]}} wins`);
  expect(graphLabel).toBe('Round by round');
  for (const { seats, score, totals, winner } of sides) {
    const { names, rating } = players[seats[0]];
    expect(result.content).toContain(`${names[0]}: ${score}`);
    expect(result.content).toContain(`${names[0]}: ${rating.now} (${winner ? '+' : '−'}`);
    expect(`${totals.at(-1)}`).toBe(score);
  }
});

test('a claimed match is won by forfeit', async () => {
  const { club, mover, waiter } = await dealt('rules:block');
  await club.type(mover, '/domino leave');
  await club.confirm(waiter, '/domino end');
  expect(sceneOf(club.table()).moment).toBe('Won by forfeit');
});
