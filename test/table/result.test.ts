import { expect, test } from 'vitest';
import type { User } from '../../src/playground/index.ts';
import { seriesOf } from '../../src/table/model/series.ts';
import { gameText } from '../../src/table/screens/outcome.ts';
import { en } from '../../src/words/en/index.ts';
import { type Club, dealt, labels, openClub } from '../support/club.ts';

const SHORT = 'rules:block hand:2 target:0 rounds:1';

const resultsSeenBy = (club: Club, user: User) =>
  user.sees(club.channel).filter((message) => labels(message).includes('Rematch'));

test('each player sees the result once, below any chat, with the rest behind More', async () => {
  const { club } = await dealt(SHORT);
  club.cleo.say(club.channel, 'Good luck');
  await club.settle();
  const result = await club.playOut();
  expect(labels(result).sort()).toEqual(['More', 'Rematch', 'Replay', 'Review']);
  for (const user of [club.ana, club.ben]) {
    expect(resultsSeenBy(club, user)).toEqual([result]);
    expect(user.sees(club.channel).at(-1)).toBe(result);
  }
  const more = await club.more(club.ana, result);
  expect(labels(more)).toEqual(['Scores', 'Fair deal', 'Download', 'Leaderboard']);
});

test('the last round of several is named, since another player may have won it', async () => {
  const { club } = await dealt('rules:block hand:2 target:0 rounds:2');
  expect((await club.playOut()).content).toMatch(/^(-# )?Round 2: /m);
});

test('the hands show the result while the table cannot', async () => {
  const { club, mover, waiter } = await dealt(SHORT);
  await club.type(mover, '/domino leave');
  const question = await club.type(waiter, '/domino end');
  club.standIn.fail('postMessage', { status: 503, times: Infinity });
  club.standIn.fail('followUp', { status: 503, times: Infinity });
  club.standIn.deleteMessage(club.table());
  await club.settle();
  await club.press(waiter, question, 'Confirm');
  for (let seconds = 0; seconds < 5; seconds++) await club.wait(1000);
  expect(resultsSeenBy(club, waiter).map(({ ephemeral }) => ephemeral)).toEqual([true]);
});

test('rematches keep a running score, also against a computer', async () => {
  const club = await openClub();
  const { ana } = club;
  await club.type(ana, '/domino solo rules:classic');
  const headlines: string[] = [];
  for (const _ of [1, 2]) {
    while (!labels(club.hand(ana)).includes('Rematch'))
      await (club.mover([ana])
        ? club.move(ana)
        : labels(club.hand(ana)).includes('Next round')
          ? club.press(ana, club.hand(ana), 'Next round')
          : club.wait(1500));
    const { content } = club.hand(ana);
    headlines.push(content.split('\n')[0]!);
    const wins = headlines.filter((line) => line.includes('Ana')).length;
    if (headlines.length === 1) expect(content).not.toContain('Matches won');
    else expect(content).toMatch(new RegExp(`Matches won · .*Ana: ${wins}`));
    await club.press(ana, club.hand(ana), 'Rematch');
  }
});

test('a series counts draws, follows players across seats, and restarts with other players', () => {
  const match = (names: string[], winner?: string, voided = false) => ({
    voided,
    scores: [0, 0],
    players: names.map((id, side) => ({
      person: { id },
      side,
      standing: { result: !winner ? 'tied' : id === winner ? 'won' : 'lost' },
    })),
  });
  const [latest, ...earlier] = [
    match(['Ana', 'Ben'], 'Ana'),
    match(['Ben', 'Ana'], 'Ana'),
    match(['Ben', 'Ana']),
    match(['Ana', 'Ben'], 'Ben', true),
    match(['Ben', 'Ana'], 'Ben'),
    match(['Ana', 'Cleo'], 'Ana'),
    match(['Ana', 'Ben'], 'Ana'),
  ];
  expect(seriesOf(latest, earlier)).toEqual({ wins: [2, 1], draws: 1 });
  expect(seriesOf(latest, [])).toBeNull();
});

test('beside a verdict, the game Draw does not read as a tie', () => {
  expect(gameText(en, { preset: 'draw' })).toBe('Game: Draw');
  expect(gameText(en, { preset: 'cuban' })).toBe('Cuban');
});
