import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../../src/base/clock.ts';
import { partitionOf } from '../../../src/base/scope.ts';
import { ladderStore } from '../../../src/features/solo/store.ts';
import { backup, restore } from '../../../src/storage/backup.ts';
import { openClub, sceneOf, tilesOn } from '../../support/club.ts';
import { onEachStore } from '../../support/each-store.ts';
import { inMemory } from '../../support/in-memory.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { ANYTHING, put, tempFolder } from '../../support/stores.ts';
import { playToEnd } from './playing.ts';

async function soloClub() {
  const { database } = inMemory();
  const club = await openClub({ bot: { database } });
  const scopeId = club.channel.guild.id;
  async function stored() {
    const items = [];
    for await (const item of database.scan(partitionOf(scopeId), scopeId)) items.push(item);
    return items;
  }
  await club.type(club.ana, '/domino solo');
  return { club, database, scopeId, stored };
}

onEachStore((redisUrl) => {
  test('a game and the ladder outlast restarts', async () => {
    const club = await openClub({ redisUrl: redisUrl() });
    await club.type(club.ana, '/domino solo');
    await club.restart();
    const result = await playToEnd(club, club.ana);
    await club.restart();
    const [bit] = sceneOf(await club.more(club.ana, result, 'Rivals')).rivals;
    expect(bit.standing).toMatch(/^Won [01] of 1$/);
  });
});

test('a backup holds the ladder, and forget-me leaves no trace of the player, even in mid-game', async () => {
  const { club, database, scopeId, stored } = await soloClub();
  const { ana } = club;
  await club.press(ana, await playToEnd(club, ana), 'Rematch');

  const [file, restored] = [join(tempFolder(), 'solo.backup'), new MemoryDatabase()];
  await backup(database, file);
  await restore(restored, file);
  expect(await ladderStore(restored).load(scopeId, ana.id)).toMatchObject({ bit: { games: 1 } });

  expect(JSON.stringify(await stored())).toContain(ana.id);
  await club.press(ana, await club.type(ana, '/domino forget-me'), 'Confirm');
  expect(JSON.stringify(await stored())).not.toContain(ana.id);
  await club.wait(DAY_MS);
  expect(JSON.stringify(await stored())).not.toMatch(/:table:|:channel:|:ladder:/);
});

test('a stored game that cannot be read gives way to a new one', async () => {
  const { club, database, scopeId, stored } = await soloClub();
  const { key } = (await stored()).find((item) => item.key?.includes(':table:'));
  await database.write(partitionOf(scopeId), ANYTHING, [put(key, '{"id":')]);
  expect(tilesOn(await club.type(club.ana, '/domino solo'))).toHaveLength(7);
});
