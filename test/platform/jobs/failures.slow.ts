import { expect, test } from 'vitest';
import { HOUR_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { ALL_PARTITIONS } from '../../../src/base/scope.ts';
import { isSetAside } from '../../../src/platform/jobs/job.ts';
import { labels, openClub } from '../../support/club.ts';
import { inMemory } from '../../support/in-memory.ts';

/** A club whose first match has a result that the records cannot apply until `mend` is called. */
async function withBadResult() {
  const { database, stores } = inMemory();
  const write = database.write.bind(database);
  let badId: string | undefined;
  database.write = async (partition, expected, changes) => {
    const summary = changes.find(({ key }) => key?.includes(':summary:'))?.key;
    badId ??= summary;
    if (summary && summary === badId) throw new TypeError('a bug in the ratings');
    return write(partition, expected, changes);
  };
  const club = await openClub({ bot: { database } });
  const play = async () => {
    await club.deal('rules:block hand:1 target:0');
    return club.playOut();
  };
  const result = await play();
  const mend = () => {
    database.write = write;
  };
  return { club, database, stores, result, play, mend };
}

test('a result that cannot be applied blocks nothing, is set aside, and counts once it can be', async () => {
  const { club, stores, result, play, mend } = await withBadResult();
  expect(result.content).toContain('not in the records yet');
  expect(labels(result)).toContain('Rematch');
  await play();
  const matches = async () =>
    (await club.type(club.ana, '/domino history')).buttons.filter(({ custom_id }) =>
      custom_id!.startsWith('replay:'),
    );
  expect(await matches()).toHaveLength(1);

  for (let waits = 0; waits < 4; waits++) await club.wait(20 * SECOND_MS);
  const failures = await stores.jobStore.failures();
  expect(failures).toMatchObject([{ kind: 'record-result', error: 'a bug in the ratings' }]);
  expect(failures.every(isSetAside)).toBe(true);
  const reported = club.errors.splice(0).length;
  await club.wait(HOUR_MS / 2);
  expect([reported, club.errors]).toEqual([failures[0]!.attempts, []]);

  mend();
  await club.wait(HOUR_MS / 2);
  expect(await matches()).toHaveLength(2);
  expect(await stores.jobStore.failures()).toEqual([]);
});

test('forget-me reaches a result that is waiting, and the tables that have just ended', async () => {
  const { club, database } = await withBadResult();
  const naming = async (text: string) => {
    const names = [];
    for (const partition of ALL_PARTITIONS)
      for await (const item of database.scan(partition, ''))
        if (JSON.stringify(item).includes(text)) names.push((item.key ?? item.index).split(':')[1]);
    return [...new Set(names)].sort();
  };
  // Only a solo game keeps its player's message once it has ended.
  await club.type(club.ben, '/domino solo');
  await club.confirm(club.ben, '/domino end');
  expect(await naming(club.ben.id)).toEqual([
    'alias',
    'messages',
    'person',
    'result',
    'table',
    'tables',
  ]);
  await club.press(club.ben, await club.type(club.ben, '/domino forget-me'), 'Confirm');
  expect([await naming(club.ben.id), await naming('Ben')]).toEqual([[], []]);
  club.errors.length = 0;
});
