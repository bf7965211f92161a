import { expect, it } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { labels, openClub, sceneOf, TILE } from '../../support/club.ts';
import { onEachStore } from '../../support/each-store.ts';
import { openAnywhere } from '../../table/anywhere/scene.ts';
import { atPuzzle, err, solve, today, untilClosing, untilMidnight } from './solver.ts';

const ANY_TILE = /\d[|-]\d/;

it('defers while a puzzle is made, and is the same for all, privately, beside a table', async () => {
  const club = await openClub();
  await club.deal();
  const table = club.table();
  const from = club.requests.length;
  const [ana, ben] = [await atPuzzle(club, club.ana), await atPuzzle(club, club.ben)];
  const calls = club.requests.slice(from);
  const firstResponses = calls.filter(({ path }) => path.includes('/callback'));
  expect(firstResponses.map(({ body }) => (body as { type: number }).type)).toEqual([5, 4]);
  expect(calls.filter(({ global }) => global)).toEqual([]);

  expect(ana.screen().ephemeral).toBe(true);
  expect(ana.screen().content).toContain(`Daily puzzle #${today(club)}** ★★☆☆☆☆☆`);
  expect(ana.screen().content).toBe(ben.screen().content);
  // Only the tiles that fit have a button.
  expect(sceneOf(ana.screen()).tiles).toHaveLength(3);
  expect(labels(ana.screen()).filter((label) => TILE.test(label))).toEqual(['4|3', '3|0']);
  expect(sceneOf(ana.screen()).table.board).toEqual(sceneOf(ben.screen()).table.board);
  expect(club.publicIn()).toEqual([table]);
});

it('shares once, with no tile and no ping, and a button that opens the puzzle', async () => {
  const club = await openClub();
  const ana = await atPuzzle(club, club.standIn.addUser({ name: '@everyone' }));
  await ana.solve();
  const shared = await ana.press('Share');
  expect(club.publicIn()).toEqual([shared]);
  expect(shared.content).toMatch(/@\u200beveryone.*🟩 Solved at the first try/);
  expect(JSON.stringify([shared.content, shared.buttons, shared.attachments])).not.toMatch(
    ANY_TILE,
  );
  expect((await ana.press('Share')).content).toContain('shared this one already');
  expect((await club.press(club.ben, shared, 'Today’s puzzle')).content).toContain(
    'first try counts',
  );
  expect(club.publicIn()).toEqual([shared]);
});

it('gives the result to copy where the player may not post', async () => {
  const club = await openClub();
  const ana = await atPuzzle(club, club.ana);
  await ana.solve();
  const elsewhere = club.standIn.addChannel({ name: 'dominoes' });
  await club.type(club.mo, `/domino-admin channels add:${elsewhere.name}`);
  expect((await ana.press('Share')).content).toMatch(/to copy:\n.*\n🟩/);
  expect(club.publicIn()).toEqual([]);
});

it('is solved and shared where the bot is not a member, on tokens alone', async () => {
  const { club, dm, elsewhere } = await openAnywhere();
  for (const where of [dm, elsewhere]) {
    const ana = await atPuzzle(club, club.ana, where);
    expect((await ana.solve()).content).toContain('1 of 1 at the first try');
    const shared = await ana.press('Share');
    expect(club.ben.sees(where)).toEqual([shared]);
    expect((await club.press(club.ben, shared, 'Today’s puzzle')).ephemeral).toBe(true);
  }
});

it('counts an answer just after midnight, and only judges a later one', async () => {
  const club = await openClub();
  await club.wait(untilMidnight(club) - MINUTE_MS);
  const [ana, ben] = [await atPuzzle(club, club.ana), await atPuzzle(club, club.ben)];
  const closing = untilClosing(club);
  await club.restart(2 * MINUTE_MS);
  expect((await ana.solve()).content).toContain('Solved at the first try');
  expect((await solve(club, club.ana)).content).toContain('🔥 2 days in a row');

  await club.wait(closing);
  expect((await ben.solve()).content).toMatch(/no longer counts.*wins in all/s);
  expect(labels(ben.screen())).not.toContain('Share');
  const next = await ben.press('Today’s puzzle');
  expect(next.content).toContain(`#${ben.puzzle.number + 1}`);
  expect(next.content).not.toContain('🔥');
});

onEachStore((redisUrl) => {
  it('keeps a streak over restarts, ends it with a wrong first try, and forgets it', async () => {
    const club = await openClub({ redisUrl: redisUrl() });
    await solve(club, club.ana);
    await solve(club, club.ben);
    await club.restart(DAY_MS);
    const ana = await atPuzzle(club, club.ana);
    expect(ana.screen().content).toContain('🔥 1 day in a row');
    expect((await ana.solve()).content).toContain('🔥 2 days in a row');
    await err(club, club.ben);
    expect((await solve(club, club.ben)).content).toContain(
      '1 of 2 at the first try · Best streak 1',
    );
    expect((await club.type(club.ben, '/domino stats')).content).toContain('puzzles: 1 of 2');

    await club.press(club.ana, await club.type(club.ana, '/domino forget-me'), 'Confirm');
    expect((await solve(club, club.ana)).content).toContain('1 of 1 at the first try');
  });
});

it('posts no result for someone who may not send messages in the channel', async () => {
  const club = await openClub();
  const ana = await atPuzzle(club, club.ana);
  await ana.solve();
  club.standIn.denyUser(club.ana, 'SendMessages');
  expect((await ana.press('Share')).content).toContain('to copy');
  expect(club.publicIn()).toEqual([]);
});
