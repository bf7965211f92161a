import { expect, it } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { type Club, labels, openClub } from '../../support/club.ts';
import { onEachStore } from '../../support/each-store.ts';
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
  it('sums up each day that was played once, after a restart too, without those forgotten', async () => {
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
      ],
    ]);
    expect(labels(club.publicIn()[0]!)).toEqual(['Today’s puzzle']);

    await solve(club, club.cleo);
    await close(club);
    expect(club.publicIn().at(-1)!.content).toMatch(/Well done, Cleo!\n.*2 days/);
    await close(club);
    expect(club.publicIn()).toHaveLength(2);
  });
});

it('posts nothing unless asked, or once turned off', async () => {
  const club = await solvedWithSummary();
  await club.type(club.mo, '/domino-admin daily summary:False');
  expect((await club.type(club.mo, '/domino-admin daily')).content).toContain('No summary');
  await close(club);
  expect(club.publicIn()).toEqual([]);
});

it('refuses a channel that it cannot post in', async () => {
  const club = await openClub();
  club.standIn.denyBot(club.channel, 'SendMessages');
  expect((await club.type(club.mo, ON)).content).toContain('I lack Send Messages');
  expect((await club.type(club.mo, '/domino-admin daily')).content).toContain('No summary');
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
  expect(club.publicIn(doomed)).toEqual([]);

  await solve(club, club.ana);
  club.standIn.deleteChannel(doomed);
  await close(club);
  expect((await club.type(club.mo, '/domino-admin daily')).content).toContain('No summary');
});
