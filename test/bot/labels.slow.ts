import { expect, test } from 'vitest';
import { type Club, openClub, playableOn, sceneOf } from '../support/club.ts';

// After an edit of the command, Discord sends a suggestion's label in place of its value.

const suggested = async (club: Club, user, line: string) =>
  (await club.done(user.autocomplete(club.channel, line))).answer!.choices!;

test.each(['en-US', 'pt-BR'])(
  'in %s the labels of `rules`, `hand` and `house` do what their values do',
  async (locale) => {
    const club = await openClub();
    const host = club.standIn.addUser({ name: 'Host', locale });
    await club.type(host, '/domino start');
    for (const start of ['rules:', 'rules:block hand:', 'rules:dominican house:']) {
      const choices = await suggested(club, host, `/domino start ${start}`);
      expect(choices.length).toBeGreaterThan(4);
      for (const { name, value } of choices) {
        await club.wait(5000);
        await club.type(host, '/domino start rules:classic');
        const answer = (await club.type(host, `/domino start ${start}${value}`)).content;
        await club.type(host, '/domino start rules:classic');
        expect((await club.type(host, `/domino start ${start}${name}`)).content).toBe(answer);
      }
    }
  },
);

test.each([
  ['all-fives', /\+\d/],
  ['matador', / · /],
  ['mexican-train', / · /],
])('%s can be played by the labels of `tile` and `end`', async (game, telling) => {
  const club = await openClub();
  await club.deal(`rules:${game}`);
  const typed: string[] = [];
  const byLabel = async (user) => {
    if (playableOn(club.hand(user)).length === 0) return club.move(user);
    const tiles = await suggested(club, user, '/domino play tile:');
    const tile = `/domino play tile:${(tiles.find(({ name }) => name.includes('+')) ?? tiles[0]).name}`;
    const end = (await suggested(club, user, `${tile} end:`)).at(-1);
    const laid = sceneOf(club.table()).board.length;
    typed.push(end ? `${tile} end:${end.name}` : tile);
    await club.type(user, typed.at(-1)!);
    await club.wait(3000);
    expect(sceneOf(club.table()).board).toHaveLength(laid + 1);
  };
  const isDone = () => typed.length >= (typed.some((line) => telling.test(line)) ? 8 : 20);
  while (!isDone()) await club.step(undefined, undefined, byLabel);
  expect(typed.join('\n')).toMatch(telling);
});

test('a match is voided, and a player unlisted, by label', async () => {
  const club = await openClub();
  await club.deal('hand:2');
  await club.playOut();
  const [player] = await suggested(club, club.mo, '/domino-admin unlist player:');
  const unlisted = await club.type(club.mo, `/domino-admin unlist player:${player.name}`);
  expect(unlisted.content).toContain('is off every leaderboard');
  const [match] = await suggested(club, club.mo, '/domino-admin void match:');
  const asked = await club.type(club.mo, `/domino-admin void match:${match.name}`);
  expect(asked.content).toContain('Void this match');
});
