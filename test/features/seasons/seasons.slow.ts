import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { sceneOf } from '../../support/club.ts';
import { type SeasonsClub, seasonsClub } from './club.ts';

test('a season that a moderator ends is announced there, once, with its champion', async () => {
  const club = await seasonsClub();
  await club.win(club.ana, club.ben);
  const question = await club.type(club.mo, '/domino-admin new-season');
  expect(question.content).toContain(`I announce the champion in <#${club.channel.id}>.`);
  await club.press(club.mo, question, 'Confirm');
  await club.pressStale(club.mo, question, 'Confirm');
  await club.restart(MINUTE_MS);
  expect(club.publicIn()).toMatchObject([
    {
      content: expect.stringContaining(`<@${club.ana.id}> is the champion!`),
      notified: [club.ana.id],
    },
  ]);
});

describe('a monthly season', () => {
  const announcements = (club: SeasonsClub) =>
    club.publicIn().filter(({ content }) => content.includes('is over'));

  async function monthly() {
    const club = await seasonsClub();
    expect(await club.text(club.mo, '/domino-admin seasons monthly:true')).toContain(
      'Season 1 ends on <t:1896134400:',
    );
    await club.win(club.ana, club.ben);
    return club;
  }

  test('ends at midnight with one announcement, though two processes run', async () => {
    const club = await monthly();
    await club.second(club.database);
    await club.pass(club.untilMonthEnd() - MINUTE_MS);
    expect(announcements(club)).toEqual([]);
    await club.pass(MINUTE_MS);
    await club.pass(DAY_MS);
    const [post, ...more] = announcements(club);
    expect(post!.content).toContain(`Season 1 is over\n🏆 <@${club.ana.id}> is the champion!`);
    expect([more, post!.notified, sceneOf(post!).title]).toEqual([[], [club.ana.id], 'Season 1']);
    expect((await club.press(club.ben, post!, 'Hall of fame')).content).toContain(
      'Season 1: Ana · until Jan 31',
    );

    await club.pass(club.untilMonthEnd());
    expect(announcements(club)).toHaveLength(1);
    expect(await club.setting('seasons')).toContain('Season 3 ends on');
  });

  test('ends once after months of downtime, and is announced in the server’s language', async () => {
    const club = await monthly();
    await club.type(club.mo, '/domino-admin language language:de');
    await club.restart(100 * DAY_MS);
    await club.restart();
    expect(club.publicIn().map(({ content }) => content.split('\n')[0])).toEqual([
      '### Saison 1 ist vorbei',
    ]);
    expect(await club.setting('seasons')).toContain('Season 2 ends on');
  });

  test.each([
    ['whose answer is lost', { status: 500, applied: true }],
    ['that fails', { status: 503 }],
    ['that meets a rate limit', { status: 429, retryAfterMs: 3 * MINUTE_MS }],
  ])('makes up for a post %s, across a restart', async (_, failure) => {
    const club = await monthly();
    club.standIn.fail('postMessage', failure);
    await club.pass(club.untilMonthEnd());
    await club.restart(20_000);
    await club.pass(5 * MINUTE_MS);
    expect(club.requests.filter(({ route }) => route === 'postMessage')).toHaveLength(2);
    expect(announcements(club)).toHaveLength(1);
  });

  test('is announced in words where files are not allowed, and says so when it cannot be', async () => {
    const club = await monthly();
    const { standIn, channel, mo } = club;
    standIn.denyBot(channel, 'AttachFiles');
    await club.pass(club.untilMonthEnd());
    expect(announcements(club)).toMatchObject([{ attachments: [] }]);
    await club.win(club.ben, club.ana);
    standIn.denyBot(channel, 'SendMessages');
    await club.pass(club.untilMonthEnd());
    expect(await club.setting('seasons')).toMatch(/Season 3 ends.*\n.*may not have been posted/);
    expect(await club.text(mo, '/domino-admin seasons monthly:true')).toContain(
      'without Send Messages',
    );
  });

  test('can be switched off', async () => {
    const club = await monthly();
    await club.type(club.mo, '/domino-admin seasons monthly:false');
    await club.pass(40 * DAY_MS);
    expect(await club.setting('seasons')).toContain('Season 1 runs until a moderator');
  });
});
