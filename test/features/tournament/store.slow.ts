import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { partitionOf } from '../../../src/base/scope.ts';
import { hallIndex, readLive, storedTournament } from '../../../src/features/tournament/store.ts';
import { inScope } from '../../../src/platform/store/transaction.ts';
import { backup, restore } from '../../../src/storage/backup.ts';
import { migrate } from '../../../src/storage/format.ts';
import { onEachStore } from '../../support/each-store.ts';
import { inMemory } from '../../support/in-memory.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { hasRedis, startCluster } from '../../support/redis.ts';
import { collect, tempFolder } from '../../support/stores.ts';
import { openTournament, SHORT } from '../../support/tournament.ts';

async function playThroughRestarts(redisUrl: string | undefined) {
  const evening = await openTournament(`${SHORT} sittings:2 weekly:true`, 4, { redisUrl });
  const { ana } = evening;
  await evening.restart();
  await evening.begin();
  await evening.restart();
  await evening.playSitting();
  await evening.restart();
  await evening.pass(MINUTE_MS + 10 * SECOND_MS);
  await evening.playSitting();
  expect(evening.rows().map((row) => row.split(' ')[1])).toEqual(['2', '1', '1', '0']);
  const [champion] = evening.rows()[0]!.split(' ');
  await evening.restart();
  await evening.pass(10 * SECOND_MS);
  expect(evening.main().content).toContain('It repeats every week');
  const hall = await evening.type(ana, '/domino fame');
  expect(hall.content).toContain(`: ${champion} · Block · 4 players`);
}

onEachStore((redisUrl) => {
  test('a tournament outlasts restarts', () => playThroughRestarts(redisUrl()));
});

test.skipIf(!hasRedis)('and on a Redis Cluster', async () => {
  const cluster = await startCluster();
  onTestFinished(() => cluster.stop());
  await playThroughRestarts(cluster.url);
});

test('a tournament goes on from a backup that was made in mid-sitting', async () => {
  const { database } = inMemory();
  const evening = await openTournament(`${SHORT} sittings:1`, 4, { bot: { database } });
  await evening.begin();
  await evening.playTable(evening.waiting()[0]!);
  const [file, restored] = [join(tempFolder(), 'club.backup'), new MemoryDatabase()];
  await backup(database, file);
  await restore(restored, file);
  await evening.restart(0, { database: restored });
  await evening.playSitting();
  expect(evening.rows().map((row) => row.split(' ')[1])).toEqual(['1', '1', '0', '0']);
  expect(evening.main().content).toContain('Champion');
  const scopeId = evening.channel.guild.id;
  const finished = [database, restored].map((one) =>
    one.count(partitionOf(scopeId), hallIndex(scopeId)),
  );
  expect(await Promise.all(finished)).toEqual([0, 1]);
});

test('an upgrade takes a try-out out of the hall, and keeps it', async () => {
  const { database } = inMemory();
  const evening = await openTournament(`${SHORT} sittings:1`, 1, { bot: { database } });
  const scopeId = evening.channel.guild.id;
  const { id } = (await inScope(database, scopeId, (tx) => readLive(tx, scopeId)))[0]!;
  await evening.begin();
  await evening.playSitting();
  await database.write(partitionOf(scopeId), new Map(), [
    { kind: 'rank', index: `${scopeId}:tournaments`, member: id, score: 1 },
  ]);
  expect(await evening.hall()).toContain('Block · 1 player');
  await migrate(database);
  await evening.restart();
  await evening.pass(10 * SECOND_MS);
  expect(await evening.hall()).toContain('No tournament has a champion yet');
  expect(await storedTournament.load(database, { scopeId, id })).not.toBeNull();
});

test('forget-me leaves no trace of an organiser, a player at a table or a past entrant', async () => {
  const { database } = inMemory();
  const evening = await openTournament(`${SHORT} sittings:1 weekly:true`, 4, { bot: { database } });
  const { mo, ana, ben } = evening;
  const scopeId = evening.channel.guild.id;
  const stored = async () => JSON.stringify(await collect(database.scan(partitionOf(scopeId), '')));
  async function expectForgotten(user: typeof mo) {
    expect(await stored()).toContain(user.id);
    await evening.press(user, await evening.type(user, '/domino forget-me'), 'Confirm');
    expect(await stored()).not.toMatch(new RegExp(`${user.id}|\\b${user.name}\\b`));
  }
  await evening.begin();
  await expectForgotten(ana);
  await evening.playSitting();
  await evening.pass(2 * DAY_MS, DAY_MS / 4);
  await expectForgotten(ben);
  await expectForgotten(mo);
  expect(await stored()).not.toContain(ana.id);
  expect(evening.main().content).toContain('A server manager can');
});
