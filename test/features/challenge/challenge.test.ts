import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../../src/base/clock.ts';
import { inScope } from '../../../src/platform/store/transaction.ts';
import { openClub, tilesOn } from '../../support/club.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';

test('pings once, and Accept turns the challenge into a table with a hand for each', async () => {
  const club = await openClub();
  const { ana, ben, cleo } = club;
  const asked = await club.type(ana, '/domino challenge player:Ben rules:block');
  expect(ben.notifications).toEqual([asked]);
  expect((await club.press(cleo, asked, 'Accept')).content).toContain('for someone else');
  expect((await club.press(ana, asked, 'Accept')).content).toContain('your own challenge');

  await club.press(ben, asked, 'Accept');
  expect(club.publicIn().map(({ id }) => id)).toEqual([asked.id, ana.notifications[0]!.id]);
  expect([ana, ben].map((user) => tilesOn(club.hand(user)).length)).toEqual([7, 7]);
});

test('a damaged log loses its open challenges, and new ones can be made', async () => {
  const database = new MemoryDatabase();
  const club = await openClub({ bot: { database } });
  const { ana, ben } = club;
  const scopeId = club.channel.guild.id;
  const lost = await club.type(ana, '/domino challenge player:Ben');
  await inScope(database, scopeId, (tx) => tx.put(`${scopeId}:challenges`, '{"open":[null]}'));

  expect((await club.press(ben, lost, 'Accept')).content).toContain('no longer open');
  await club.wait(10 * MINUTE_MS);
  expect(new Set(club.errors.splice(0).map(String))).toEqual(
    new Set(['DamagedDocument: A stored log of challenges cannot be read']),
  );
  await club.press(ben, await club.type(ana, '/domino challenge player:Ben'), 'Accept');
  expect(tilesOn(club.hand(ben))).toHaveLength(7);
});
