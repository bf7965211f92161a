import { expect, it } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { type Club, labels, openClub } from '../../support/club.ts';
import { onEachStore } from '../../support/each-store.ts';
import { seasonsClub } from '../seasons/club.ts';
import { err, solve, today, untilClosing } from './solver.ts';

const ON = '/domino-admin daily summary:True';

/** In two leaps, since only a sweep finds a job that is hours away. */
async function close(club: Club) {
  await club.wait(untilClosing(club) - MINUTE_MS);
  await club.wait(MINUTE_MS);
}

async function solvedWithSummary() {
  const club = await openClub();
  await club.type(club.mo, ON);
  await solve(club, club.ana);
  return club;
}

onEachStore((redisUrl) => {
  it('sums up each day once, after a restart too, without those forgotten', async () => {
    const club = await openClub({ redisUrl: redisUrl() });
    const number = today(club);
    expect((await club.type(club.mo, ON)).content).toContain(`<#${club.channel.id}>`);
    for (const user of [club.ana, club.ben, club.dev]) await solve(club, user);
    await err(club, club.cleo);
    await club.press(club.dev, await club.type(club.dev, '/domino forget-me'), 'Confirm');
    await club.restart(untilClosing(club) + MINUTE_MS);
    await club.wait(SECOND_MS);
    await club.restart(MINUTE_MS);
    expect(club.publicIn().map(({ content }) => content.split('\n'))).toEqual([
      [
        `**Daily puzzle #${number}** ★★☆☆☆☆☆`,
        'Solved at the first try by 3 of 4 players.',
        'Well done, Ana, Ben and 1 more!',
        '🔥 This server’s streak: 1 day. One solver a day keeps it going.',
        `**Puzzle #${number + 1} is open.** Can you find the one move that wins?`,
      ],
    ]);
    expect(labels(club.publicIn()[0]!)).toEqual(['Today’s puzzle']);

    await solve(club, club.cleo);
    await close(club);
    expect(club.publicIn().at(-1)!.content).toMatch(/Well done, Cleo!\n.*2 days/);
    await close(club);
    expect(club.publicIn()).toHaveLength(3);
    expect(club.publicIn().at(-1)!.content).toMatch(/^\*\*Puzzle #\d+ is open[^\n]*$/);
  });
});

it('posts nothing unless asked, or once turned off', async () => {
  const club = await solvedWithSummary();
  await club.type(club.mo, '/domino-admin daily summary:False');
  expect((await club.type(club.mo, '/domino-admin daily')).content).toContain('daily post is off');
  await close(club);
  expect(club.publicIn()).toEqual([]);
});

it('refuses a channel that it cannot post in', async () => {
  const club = await openClub();
  club.standIn.denyBot(club.channel, 'SendMessages');
  expect((await club.type(club.mo, ON)).content).toContain('I lack Send Messages');
  expect((await club.type(club.mo, '/domino-admin daily')).content).toContain('daily post is off');
});

it.each([
  { status: 502, applied: true },
  { status: 502 },
  { status: 429, retryAfterMs: 5000, scope: 'shared' },
] as const)('posts once, and allows no mention, after %o', async (failure) => {
  const club = await solvedWithSummary();
  const fault = club.standIn.fail('postMessage', failure);
  await close(club);
  for (const _ of [1, 2, 3]) await club.wait(15 * SECOND_MS);
  expect(fault.hits).toBe(1);
  expect(club.publicIn()).toHaveLength(1);
  const posts = club.requests.filter(({ route }) => route === 'postMessage');
  expect(posts.at(-1)!.body).toMatchObject({ allowed_mentions: { parse: [] } });
});

it('skips a day that is long past, and turns itself off when its channel is deleted', async () => {
  const club = await openClub();
  const doomed = club.standIn.addChannel({ name: 'puzzles' });
  await club.type(club.mo, ON, doomed);
  await solve(club, club.ana);
  await club.restart(7 * DAY_MS);
  await club.wait(SECOND_MS);
  await club.wait(MINUTE_MS);
  expect(club.publicIn(doomed).map(({ content }) => content)).toEqual([
    expect.stringMatching(`^..Puzzle #${today(club)} is open`),
  ]);

  await solve(club, club.ana);
  club.standIn.deleteChannel(doomed);
  await close(club);
  expect((await club.type(club.mo, '/domino-admin daily')).content).toContain('daily post is off');
});

it('rests after seven posts that nobody answered, and returns when someone plays', async () => {
  const club = await openClub();
  await club.type(club.mo, ON);
  for (let day = 0; day < 10; day++) await close(club);
  const warned = club.publicIn().map(({ content }) => content.includes('rests until'));
  expect(warned).toEqual([false, false, false, false, false, false, true]);
  expect((await club.type(club.mo, '/domino-admin daily')).content).toContain('rests');

  await solve(club, club.ana);
  await close(club);
  expect(club.publicIn()).toHaveLength(8);
  expect(club.publicIn().at(-1)!.content).toContain('Well done, Ana!');
});

it('adds the week’s results on Mondays, without other weeks’ matches or anyone unlisted', async () => {
  const club = await seasonsClub();
  const { ana, ben, cleo, dev, mo } = club;
  const weeks = () =>
    club
      .publicIn()
      .flatMap(({ content }) => /Last week\*\*\n(.*)\n\*\*Puzzle/s.exec(content)?.[1] ?? []);
  await club.type(mo, ON);
  for (const winner of [ana, ana, cleo, cleo, cleo, dev]) await club.win(winner, ben);
  await club.type(mo, `/domino-admin unlist player:${cleo.id}`);
  await solve(club, ana);
  await close(club);
  await err(club, ben);
  // The club opens on a Tuesday.
  for (let day = 0; day < 5; day++) await close(club);
  expect(weeks()).toEqual([
    '6 matches between people.\n🏆 Most wins: Ana, with 2.\nPuzzles: 1 of 2 first tries were right.',
  ]);
  expect(labels(club.publicIn().at(-1)!)).toEqual(['Today’s puzzle', 'Play']);

  await club.win([ben, dev], [ana, cleo]);
  await solve(club, ana);
  for (let day = 0; day < 7; day++) await close(club);
  expect(weeks().slice(1)).toEqual([
    '1 match between people.\n🏆 Most wins: Ben and Dev, with 1.\nPuzzles: 1 of 1 first tries were right.',
  ]);
});
