import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { restApi } from '../../src/platform/delivery/api/rest.ts';
import type { Channel, User } from '../../src/playground/index.ts';
import { restore } from '../../src/storage/backup.ts';
import { FORMAT } from '../../src/storage/format.ts';
import { tilesOn } from '../support/club.ts';
import { onEachStore } from '../support/each-store.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { open, tempFolder } from '../support/stores.ts';
import { playersAt, seededChance, textOf } from './players.ts';
import { restoreDiscord } from './saved-discord.ts';
import { openSite } from './site.ts';

// These play several whole matches.
vi.setConfig({ testTimeout: 180_000 });

// Made by scripts/full-sample.ts. If one of these fails, so would an upgrade of a bot that is in use.
const FOLDER = join(import.meta.dirname, 'samples');
const SAMPLES = readdirSync(FOLDER).filter((name) => name.endsWith('-full.backup'));

/** Each player's rating, wins and games, as a leaderboard gives them. */
const rowsOf = (text: string) =>
  Object.fromEntries(
    [...text.matchAll(/(\w+)\**: rating (\d+)\??, (\d+) wins? in (\d+)/g)].map(
      ([, name, rating, wins, games]) => [name, { rating, wins: +wins!, games: +games! }],
    ),
  );

const winnerOf = ({ content }: { content: string }) => /(\w+) wins?\b/.exec(content)![1]!;

/** This release, started on the sample five minutes after the old one stopped. */
async function upgrade(sample: string, redisUrl: string | undefined) {
  const file = join(FOLDER, sample);
  const old = JSON.parse(readFileSync(file.replace(/backup$/, 'screens'), 'utf8'));
  const place = { redisUrl, dataDir: tempFolder() };
  expect(await restore(await open({ ...place, restoring: true }), file)).toMatchObject({
    ok: true,
  });

  const clock = new ManualClock(old.savedAt + 5 * MINUTE_MS);
  const { standIn, server, bot, logged } = await openSite({ now: clock.now, userInstalls: true });
  const { people, channel } = restoreDiscord(standIn, old.discord);
  // The library counts its global limit in real time, in which a test's minutes pass at once.
  const api = restApi({ token: standIn.token, apiUrl: server.apiUrl, globalLimit: Infinity });
  const running = await bot(place, { clock, api, chance: seededChance(2) });
  const play = playersAt(standIn, clock, () => running.bot.idle());
  onTestFinished(() => {
    expect(logged.filter(({ level }) => level !== 'info')).toEqual([]);
    expect(standIn.unanswered()).toEqual([]);
  });

  const read = async (user: User, where: Channel, line: string) =>
    textOf(await play.type(user, where, line));
  return {
    ...play,
    old,
    people,
    channel,
    read,
    board: async (where: Channel) => rowsOf(await play.leaderboard(people('Ana')[0], where)),
    /** Everyone asks for a new hand, which must hold the tiles of their old one if they had one. */
    async finish(users: User[], where: Channel) {
      for (const user of users) {
        const before = play.offering(user, where, 'Refresh');
        const hand = await play.press(user, where, 'My hand');
        expect(tilesOn(hand)).not.toEqual([]);
        if (before && tilesOn(before).length > 0) expect(tilesOn(hand)).toEqual(tilesOn(before));
      }
      return play.playOut(users, where);
    },
  };
}

test('the present format has a full sample', () => {
  expect(SAMPLES).toContain(`format-${FORMAT}-full.backup`);
});

describe.each(SAMPLES)('%s', (sample) =>
  onEachStore((redisUrl) => {
    test('the tournament is played from mid-sitting to its champion', async () => {
      const site = await upgrade(sample, redisUrl());
      const entrants = site.people('Eli', 'Fay', 'Gus', 'Hal', 'Ida', 'Jo');
      const [eli] = entrants;
      const hall = site.channel('tournament');
      const [live] = site.tablesWith('My hand', hall, entrants);
      const [waiting] = site.tablesWith('Ready', hall, entrants);
      // Whoever was ready before the upgrade does not press again.
      const late = waiting!.users.filter((one) => !site.offering(one, waiting!.thread, 'Refresh'));
      expect(late).toHaveLength(1);
      await site.press(late[0]!, waiting!.thread, 'Ready');
      await site.finish(waiting!.users, waiting!.thread);
      await site.finish(live!.users, live!.thread);

      await site.wait(MINUTE_MS + 10 * SECOND_MS);
      const finals = site.tablesWith('Ready', hall, entrants);
      expect(finals).toHaveLength(1);
      const { users, thread } = finals[0]!;
      for (const user of users) await site.press(user, thread, 'Ready');
      const champion = winnerOf(await site.playOut(users, thread));
      await site.wait(20 * SECOND_MS);
      expect(eli.sees(hall).map(textOf).join('\n')).toContain(`Champion: **${champion}**`);

      const past = eli.sees(site.channel('general')).map(textOf).join('\n');
      const [, earlier] = /Champion: \*\*(\w+)/.exec(past)!;
      await site.type(eli, hall, '/domino fame');
      const fame = site.screen(eli, hall, 'Tournaments');
      await site.pressOn(eli, fame, 'Tournaments');
      expect(eli.sees(hall).at(-1)!.content).toMatch(new RegExp(`${champion}.*\\n.*${earlier}`));
      const board = await site.board(hall);
      expect(entrants.map(({ name }) => board[name]!.games).reduce((a, b) => a + b)).toBe(
        Object.entries(rowsOf(site.old.answers.leaderboard))
          .filter(([name]) => entrants.some((user) => user.name === name))
          .reduce((sum, [, { games }]) => sum + games, 3 * 2),
      );
    });

    test('the line keeps its order and its holder’s run, and its next table is played', async () => {
      const site = await upgrade(sample, redisUrl());
      const [ana, ben, cleo, dev] = site.people('Ana', 'Ben', 'Cleo', 'Dev');
      const line = site.channel('line');
      const holds = site.screen(dev, line, 'My hand').content.includes('Ana holds');
      const [holder, last] = holds ? [ana, ben] : [ben, ana];
      const [winner] = site.people(winnerOf(await site.finish([holder, cleo], line)));
      const loser = winner === cleo ? holder : cleo;

      const next = site.screen(dev, line, 'Ready');
      expect(dev.notifications).toHaveLength(1);
      expect(next.content).toContain(`${winner.name} holds the table: ${winner === cleo ? 1 : 2}`);
      expect(next.content).toContain(`Next: ${last.name} · ${loser.name}`);
      await site.pressOn(dev, next, 'Ready');
      await site.pressOn(winner, site.screen(dev, line, 'My hand'), 'My hand');
      await site.finish([dev, winner], line);
      expect(last.notifications.at(-1)!.buttons.map(({ label }) => label)).toContain('Ready');
    });

    test.each([
      ['challenge', 'Dev', 'Ana'],
      ['rematch', 'Dev', 'Cleo'],
      ['invitation', 'Cleo', 'Ben'],
    ])('the waiting %s is accepted, played and rated', async (kind, ...names) => {
      const site = await upgrade(sample, redisUrl());
      const [asked, asker, stranger] = site.people(...names, 'Jo');
      const where = site.channel(kind);
      if (kind === 'invitation')
        expect((await site.press(stranger, where, 'Join')).content).toContain('private');
      await site.press(asked, where, 'Accept');
      // The sample is over five minutes old, so whoever asked is asked again.
      await site.press(asker, where, 'Ready');
      const winner = winnerOf(await site.finish([asked, asker], where));
      const [before, after] = [rowsOf(site.old.answers.leaderboard), await site.board(where)];
      expect(names).toContain(winner);
      expect(after[winner]!.wins).toBe(before[winner]!.wins + 1);
    });

    test('the slow match of two pairs is played out', async () => {
      const site = await upgrade(sample, redisUrl());
      const result = await site.finish(
        site.people('Ana', 'Ben', 'Cleo', 'Dev'),
        site.channel('slow'),
      );
      expect(result.content).toMatch(/(Ana and Cleo|Ben and Dev) win/);
    });

    test('the solo game is played out, and the ladder has the rival who was beaten', async () => {
      const site = await upgrade(sample, redisUrl());
      const [[cleo], solo] = [site.people('Cleo'), site.channel('solo')];
      const tiles = tilesOn(site.screen(cleo, solo, 'Refresh'));
      expect(await site.read(cleo, solo, '/domino stats')).toMatch(/1 of 6.*Bit/);
      expect(tilesOn(await site.type(cleo, solo, '/domino solo'))).toEqual(tiles);
      const winner = winnerOf(await site.playOut([cleo], solo));
      expect(['Cleo', 'Duo']).toContain(winner);
      expect(await site.read(cleo, solo, '/domino stats')).toContain(
        `${winner === 'Cleo' ? 2 : 1} of 6`,
      );
    });

    test('daily streaks go on', async () => {
      const site = await upgrade(sample, redisUrl());
      const [[ana, ben], general] = [site.people('Ana', 'Ben'), site.channel('general')];
      expect(await site.read(ben, general, '/domino daily')).toContain('3 days in a row');
      expect((await site.solve(ana, general, site.old.puzzle)).content).toContain(
        '3 days in a row',
      );
    });

    test('the past season keeps its champion, and the present one its ratings', async () => {
      const site = await upgrade(sample, redisUrl());
      const [[mo], general] = [site.people('Mo'), site.channel('general')];
      const [first] = /Season 1: \w+/.exec(site.old.answers.fame)!;
      const before = rowsOf(site.old.answers.leaderboard);
      expect(Object.keys(before)).toHaveLength(10);
      expect(await site.board(general)).toEqual(before);
      expect(await site.read(mo, general, '/domino fame')).toContain(first);

      const asking = await site.type(mo, general, '/domino-admin new-season');
      await site.pressOn(mo, asking, /^Confirm|season/);
      expect(await site.read(mo, general, '/domino fame')).toMatch(
        new RegExp(`Season 2: \\w+.*\\n${first}`),
      );
    });

    test('the DM’s score goes on from its last result’s Rematch', async () => {
      const site = await upgrade(sample, redisUrl());
      const [[ana, ben], dm] = [site.people('Ana', 'Ben'), site.channel('Ana, Ben')];
      const before = rowsOf(site.old.answers.dmLeaderboard);
      expect(await site.board(dm)).toEqual(before);
      await site.press(ana, dm, 'Rematch');
      await site.press(ben, dm, 'Accept');
      const winner = winnerOf(await site.finish([ana, ben], dm));
      expect((await site.board(dm))[winner]).toMatchObject({
        wins: before[winner]!.wins + 1,
        games: 4,
      });
    });
  }),
);
