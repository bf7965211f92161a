import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { partitionOf } from '../../src/base/scope.ts';
import { hasNumber, isDouble } from '../../src/engine/tile.ts';
import { backup, restore } from '../../src/storage/backup.ts';
import { migrate } from '../../src/storage/format.ts';
import { replayRound } from '../../src/table/model/index.ts';
import { openClub } from '../support/club.ts';
import { storeFinished } from '../support/finished.ts';
import { randomMatch, rulesOf } from '../support/games.ts';
import { inMemory } from '../support/in-memory.ts';
import { MemoryDatabase } from '../support/memory-database.ts';
import { tempFolder } from '../support/stores.ts';
import { Club, idOf, SAMPLE, setupOf } from './club.ts';

const profile = async (club: Club, name = 'Ana') =>
  (await club.records.profile(club.id, idOf(name)))!;

const review = (club: Club, id: string, accuracy: number) =>
  club.records.noteReview(club.id, idOf('Ana'), { id, accuracy, judged: 10 });

const blocked = { end: 'blocked', winners: [0], points: 30, pips: [1, 30] } as const;
const SHUT_OUT = { scores: [60, 0], sheet: [30, 60].map((n) => ({ ...blocked, scores: [n, 0] })) };

test('a career outlasts its seasons and its matches, and is rated as if no season had ended', async () => {
  const [club, endless] = [new Club(), new Club()];
  for (const [season, result] of ['Ana > Ben', 'Ana > Ben', 'Ben > Ana', 'Ana > cpu'].entries()) {
    for (const one of [club, endless]) await one.play(result);
    await club.seasons.end(club.id, season + 1);
  }
  club.now += 100 * DAY_MS;
  await club.expire();
  const { rating } = (await endless.stats('Ana'))!;
  expect(await profile(club)).toMatchObject({
    thisSeason: null,
    lifetime: { rating, wins: 2, losses: 1, computerWins: 1 },
  });
});

test('a void takes back a past season’s match with its feats and accuracy, and forget-me takes all', async () => {
  const club = new Club();
  await club.play('Ben > Ana');
  const before = await profile(club);
  const { id } = await club.play('Ana > Ben', SHUT_OUT);
  for (const _ of range(2)) await review(club, id, 80);
  await review(club, (await club.play('Ana? > cpu', { hinted: true })).id, 100);
  expect(await profile(club)).toMatchObject({
    feats: { blocks: before.feats.blocks + 2, shutOuts: before.feats.shutOuts + 1 },
    reviewed: [{ id, accuracy: 80 }],
  });

  await club.seasons.end(club.id, 1);
  await club.records.void(club.id, id);
  await review(club, id, 80);
  expect(await profile(club)).toEqual({ ...before, season: 2, thisSeason: null });

  await club.records.forget(club.id, idOf('Ana'));
  await club.records.void(club.id, '1001');
  expect((await club.stored()).join()).not.toContain(':lifetime:');
});

test('a backup holds a career, with its feats and accuracy', async () => {
  const club = new Club();
  await review(club, (await club.play('Ana > Ben', SHUT_OUT)).id, 80);
  await club.seasons.end(club.id, 1);
  const [file, copy] = [join(tempFolder(), 'domino.backup'), new MemoryDatabase()];
  await backup(club.database, file);
  await restore(copy, file);
  expect(await club.process(copy).profile(club.id, idOf('Ana'))).toMatchObject({
    lifetime: { wins: 1 },
    feats: { blocks: 2, shutOuts: 1 },
    reviewed: [{ accuracy: 80 }],
  });
});

test('a match with hints adds no accuracy', async () => {
  const club = new Club();
  await review(club, (await club.play('Ana > cpu', { hinted: true })).id, 100);
  expect((await profile(club)).reviewed).toEqual([]);
});

test('a capicúa counts for whoever laid it', async () => {
  const rules = rulesOf('block', { capicua: 25, target: 500 });
  const [club, setup] = [new Club(), setupOf('block', rules)];
  const made = [0, 0];
  for (const number of range(4)) {
    const { seed, sheet, log } = randomMatch(rules, 2, number);
    const record = await club.play('Ana > Ben', { setup, seed, sheet, log });
    for (const round of range(log.length)) {
      const { last, finisher } = [...replayRound(record, round)].at(-1)!.result!;
      if (last && !isDouble(last.tile) && last.ends.every((end) => hasNumber(last.tile, end)))
        made[finisher!]!++;
    }
  }
  expect(made).not.toEqual([0, 0]);
  expect(
    [await profile(club), await profile(club, 'Ben')].map((one) => one.feats.capicuas),
  ).toEqual(made);
});

test('the upgrade builds careers from the boards and matches, and an old match can still be voided', async () => {
  const club = new Club();
  await club.playAll('Ana > Ben', 'Cleo > Dev');
  await club.seasons.end(club.id, 1);
  await club.records.forget(club.id, idOf('Cleo'));
  const { id } = await club.play('Ana > Ben', SHUT_OUT);
  const { feats } = await profile(club);
  for (const line of await club.stored()) {
    const [, key, value] = /^(\S+:(?:lifetime|detail):\S+) (.*)/.exec(line) ?? [];
    if (!key || !value) continue;
    const old = JSON.stringify({ ...JSON.parse(value), lifetimes: undefined });
    await club.database.write(partitionOf(club.id), new Map(), [
      key.includes(':detail:') ? { kind: 'put', key, value: old } : { kind: 'delete', key },
    ]);
  }

  for (const _ of range(2)) await migrate(club.database, 3);
  expect(await profile(club)).toMatchObject({ feats, lifetime: { wins: 2, rating: 1038 } });
  expect((await club.stored()).filter((line) => line.includes(':lifetime:'))).toHaveLength(3);
  await club.records.void(club.id, id);
  expect(await profile(club)).toMatchObject({
    feats: { blocks: feats.blocks - 2, shutOuts: feats.shutOuts - 1 },
    lifetime: { wins: 1 },
  });
});

test('a card is shared with the channel, but not once its player is unlisted', async () => {
  const { database } = inMemory();
  const club = await openClub({ bot: { database } });
  const { ana, ben, mo, channel, clock } = club;
  await storeFinished(database, channel.guild!.id, 'block', SAMPLE, [ana, ben], {
    endedAt: clock.now(),
  });
  const cards = () => ben.sees(channel).filter(({ content }) => content.includes('Ana · Season 1'));
  const own = await club.type(ana, '/domino stats');
  expect(cards()).toEqual([]);
  await club.press(ana, own, 'Share');
  expect(cards().map(({ attachments }) => attachments.length)).toEqual([1]);

  await club.type(mo, `/domino-admin unlist player:${ana.id}`);
  expect((await club.press(ana, own, 'Share')).content).toContain('off the leaderboards');
  expect(cards()).toHaveLength(1);
});
