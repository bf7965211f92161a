import { expect, test } from 'vitest';
import { partitionOf } from '../../../src/base/scope.ts';
import { Seasons } from '../../../src/features/seasons/seasons.ts';
import { scheduleJob } from '../../../src/platform/jobs/store.ts';
import { inScope } from '../../../src/platform/store/transaction.ts';
import { Records } from '../../../src/records/records.ts';
import { MARKER } from '../../../src/storage/format.ts';
import { en } from '../../../src/words/en/index.ts';
import { seasonsClub } from '../../features/seasons/club.ts';
import { upgrade } from './old-boards.ts';

/** Format 2 has ended season 1 at the month's end, and has yet to announce it. */
async function upgradedClub(attempt: { triedAt?: number }) {
  const club = await seasonsClub();
  const { database, channel } = club;
  const scopeId = channel.guild.id;
  await club.win(club.ana, club.ben);
  await new Seasons(new Records(database, club.clock)).end(scopeId, 1);

  const audience = { channelId: channel.id, locale: 'en-US' };
  const endsAt = club.clock.now() + club.untilMonthEnd();
  const server = { season: 2, removedAt: null, purging: false };
  await inScope(database, scopeId, (tx) => {
    tx.put(`${scopeId}:server`, JSON.stringify({ ...server, monthly: { ...audience, endsAt } }));
    tx.put(`${scopeId}:season-announcement:1`, JSON.stringify({ ...audience, ...attempt }));
    scheduleJob(tx, { kind: 'end-season', scopeId, id: '0' }, endsAt);
  });
  await database.write(MARKER.partition, new Map(), [{ kind: 'put', key: MARKER.key, value: '2' }]);
  await Promise.all([upgrade(database), upgrade(database)]);
  const keys = [`${scopeId}:server`, `${scopeId}:season-announcement:1`];
  expect(await database.read(partitionOf(scopeId), keys)).toEqual([JSON.stringify(server), null]);

  await club.restart();
  await club.pass(5000);
  const posts = () =>
    club.mo.sees(channel).flatMap(({ content }) => /Season \d is over/.exec(content) ?? []);
  return { club, posts };
}

test('a season’s announcement is posted once, and the next season ends with its month', async () => {
  const { club, posts } = await upgradedClub({});
  expect(posts()).toEqual(['Season 1 is over']);
  await club.win(club.ben, club.ana);
  await club.pass(club.untilMonthEnd());
  expect(posts()).toEqual(['Season 1 is over', 'Season 2 is over']);
});

test('an announcement that may have been posted is not posted again', async () => {
  const { club, posts } = await upgradedClub({ triedAt: 1 });
  expect(posts()).toEqual([]);
  expect(await club.setting('seasons')).toContain(en.seasons.missed);
});
