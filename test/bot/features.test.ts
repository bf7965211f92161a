import { expect, test } from 'vitest';
import { challengeFeature } from '../../src/features/challenge/index.ts';
import { labels, openClub } from '../support/club.ts';

test('a bot with no features plays a match, and its screens offer only what it has', async () => {
  const club = await openClub({ bot: { features: [] } });
  const { ana } = club;
  expect(labels(await club.type(ana, '/domino help'))).toEqual([
    'Play',
    'My games',
    'Leaderboard',
    'More',
  ]);
  await club.deal('rules:block target:0');
  expect(labels(club.table())).toEqual(['My hand', 'More']);
  expect(labels(await club.playOut())).toEqual(['Rematch', 'More']);
  const history = await club.type(ana, '/domino history');
  expect(history.content).toContain('against Ben');
  expect(labels(history)).toEqual([]);
});

test('features add their buttons in the order of their list', async () => {
  const club = await openClub();
  await club.deal('rules:block target:0');
  expect(labels(club.table())).toEqual(['My hand', expect.stringMatching(/got next/), 'More']);
  expect(labels(await club.playOut())).toEqual(['Rematch', 'Replay', 'Review', 'More']);
  const { buttons } = await club.type(club.ana, '/domino history');
  expect(buttons.map(({ label, emoji }) => [label, emoji?.name])).toEqual([
    ['Replay', '1️⃣'],
    ['Review', undefined],
  ]);
});

test('a challenge to the bot is refused when no feature takes it', async () => {
  const club = await openClub({ bot: { features: [challengeFeature] } });
  const answer = await club.userCommand(club.ana, 'Challenge to dominoes', club.standIn.world.bot);
  expect(answer.ephemeral).toBe(true);
  expect(answer.content).toMatch(/bot/i);
  expect(club.handsOf(club.ana)).toEqual([]);
});
