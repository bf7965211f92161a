import { expect, test } from 'vitest';
import { seasonsClub } from '../features/seasons/club.ts';
import { labels, readOut, sceneOf } from '../support/club.ts';

test('pairs are a page of the leaderboard', async () => {
  const club = await seasonsClub();
  const { ana, ben, cleo, dev } = club;
  expect(await club.text(ana, '/domino leaderboard by:pairs')).toContain('No pair is listed');
  await club.win([ana, ben], [cleo, dev]);
  const pairs = await club.press(cleo, await club.type(ana, '/domino leaderboard'), 'Pairs');
  expect(pairs.content).toContain('#1 Ana & Ben: rating 1038?, 1 win in 1 game\n#2 Cleo & Dev');
  expect(sceneOf(pairs).rows.map((row) => row.isAsker)).toEqual([false, true]);
  await club.press(cleo, pairs, 'Wins');
  expect(club.standIn.current(pairs)!.content).toContain('**Leaderboard');
});

test('two players have a head-to-head record, by an option or a button', async () => {
  const club = await seasonsClub();
  const { ana, ben, cleo } = club;
  for (const [winner, loser] of [
    [ana, ben],
    [ben, ana],
    [ben, ana],
    [cleo, ana],
  ])
    await club.win(winner!, loser!);
  const typed = await club.type(cleo, '/domino stats player:Ana against:Ben');
  expect(typed.content).toContain(
    'Ana vs Ben**\nSeason 1: Ana 1 · Ben 2\nLatest games:\n-# Ben wins',
  );
  expect(readOut(typed)).toContain('Last 90 days: Ana 1 · Ben 2');
  const pressed = await club.press(
    ben,
    await club.type(ben, '/domino stats player:Ana'),
    'Head to head',
  );
  expect(pressed.content).toContain('Ben vs Ana**\nSeason 1: Ben 2 · Ana 1');
  expect(labels(await club.type(ana, '/domino stats'))).not.toContain('Head to head');
  expect(await club.text(ben, '/domino stats against:Cleo')).toContain(
    'no rated game against each other',
  );
  expect(await club.text(ben, '/domino stats against:Ben')).toContain('two different players');
});
