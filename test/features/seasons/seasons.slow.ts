import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { labels, sceneOf } from '../../support/club.ts';
import { type SeasonsClub, seasonsClub } from './club.ts';

describe('the hall of fame', () => {
  test('says how to fill it, then leads from a champion to the final standings and back', async () => {
    const club = await seasonsClub();
    const { ana, ben, standIn } = club;
    expect(await club.text(ana, '/domino fame')).toContain('No season has a champion yet');
    await club.win(ana, ben);
    await club.pass(club.untilMonthEnd());
    const months = await club.type(ana, '/domino fame');
    expect(months.content).toBe('**Hall of fame · Months**\nJan 2030: Ana');
    expect(sceneOf(months).rows[0].cells.slice(0, 2)).toEqual(['Jan', '2030']);

    for (const n of range(11)) await club.win(ben, standIn.addUser({ name: `*P${n}` }));
    await club.confirm('/domino-admin new-season');
    const hall = await club.type(ana, '/domino fame');
    expect([hall.ephemeral, hall.content]).toEqual([
      false,
      expect.stringContaining('Season 1: Ben · until Feb 1, 2030'),
    ]);
    const final = await club.choose(ana, hall, 'Season 1');
    expect([final.ephemeral, final.content]).toEqual([
      true,
      expect.stringMatching(/Page 1 of 2\*\*\n#1 Ben: rating \d+, 11 wins in 12 games/),
    ]);
    await club.press(ana, final, 'Next');
    expect(standIn.current(final)!.content).toContain('#13 \\*P0');
    await club.press(ana, standIn.current(final)!, 'Back');
    await club.press(ana, standIn.current(final)!, 'Months');
    expect(standIn.current(final)!.content).toContain('Feb 2030 · Season 1: Ben\nJan 2030: Ana');
  });

  test('follows a void, and keeps a forgotten champion’s place without the name', async () => {
    const club = await seasonsClub();
    const { ana, ben } = club;
    await club.win(ben, ana);
    const traded = await club.win(ana, ben);
    await club.confirm('/domino-admin new-season');
    expect(await club.text(ana, '/domino fame')).toContain('Season 1: Ana');
    await club.confirm(`/domino-admin void match:${traded}`);
    expect(await club.text(ana, '/domino fame')).toContain('Season 1: Ben');
    await club.confirm('/domino forget-me', ben);
    const hall = await club.type(ana, '/domino fame');
    expect(sceneOf(hall).rows).toMatchObject([{ names: ['Former player', 'Former player', '?'] }]);
  });
});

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
  const typed = await club.text(cleo, '/domino stats player:Ana against:Ben');
  expect(typed).toContain(
    'Ana vs Ben**\nSeason 1: Ana 1 · Ben 2\nLast 90 days: Ana 1 · Ben 2\nLatest games:\n- Ben wins',
  );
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
    expect(await club.text(club.mo, '/domino-admin show')).toContain('Season 3 ends on');
  });

  test('ends once after months of downtime, and is announced in the server’s language', async () => {
    const club = await monthly();
    await club.type(club.mo, '/domino-admin language language:de');
    await club.restart(100 * DAY_MS);
    await club.restart();
    expect(club.publicIn().map(({ content }) => content.split('\n')[0])).toEqual([
      '### Saison 1 ist vorbei',
    ]);
    expect(await club.text(club.mo, '/domino-admin show')).toContain('Season 2 ends on');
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
    expect(await club.text(mo, '/domino-admin show')).toMatch(
      /Season 3 ends.*\n.*may not have been posted/,
    );
    expect(await club.text(mo, '/domino-admin seasons monthly:true')).toContain(
      'without Send Messages',
    );
  });

  test('can be switched off', async () => {
    const club = await monthly();
    await club.type(club.mo, '/domino-admin seasons monthly:false');
    await club.pass(40 * DAY_MS);
    expect(await club.text(club.mo, '/domino-admin show')).toContain(
      'Season 1 runs until a moderator',
    );
  });
});
