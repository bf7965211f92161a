import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { partitionOf } from '../../../src/base/scope.ts';
import { loadMessages } from '../../../src/platform/delivery/store.ts';
import { checkFormat, FORMAT, formatOf, MARKER } from '../../../src/storage/format.ts';
import { showJob } from '../../../src/table/store/jobs.ts';
import { storesOn } from '../../support/in-memory.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';

// Whole games are played on from this sample in test/hosting/samples.slow.ts.
const LINES = readFileSync(
  new URL('../../hosting/samples/format-1.backup', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .slice(1, -1)
  .map((line) => JSON.parse(line));
const OLD = LINES.filter(({ change }) => change.key?.includes(':table:')).map(({ change }) =>
  JSON.parse(change.value),
);
const LIVE = OLD.find((table) => table.match);
const REF = { scopeId: LIVE.guildId, id: LIVE.id };
const { capicua: _, ...previous } = LIVE.match.previous;
const MATCH = { ...LIVE.match, previous: { ...previous, bonuses: [] } };

const ANYTHING = new Map();
const upgrade = (database) => checkFormat(database, { restoring: false, marking: true });

async function oldStore() {
  const database = new MemoryDatabase();
  await database.write(0, ANYTHING, [{ kind: 'put', key: MARKER.key, value: '1' }]);
  for (const { partition, change } of LINES) await database.write(partition, ANYTHING, [change]);
  return { database, ...storesOn(database) };
}

test('a live table keeps its game, its messages and their tokens, and gets its jobs', async () => {
  const { database, tableStore, jobStore } = await oldStore();
  await upgrade(database);
  const table = await tableStore.load(REF);
  expect(table).toMatchObject({
    match: MATCH,
    step: LIVE.step,
    timer: LIVE.timer,
    locale: 'en-US',
  });
  expect(JSON.stringify(table)).not.toMatch(/display|token|guildId/);

  const { table: main, ...hands } = LIVE.display.postings;
  const { slots } = await loadMessages(database, showJob(REF));
  expect(Object.keys(hands).length).toBeGreaterThan(1);
  for (const [name, { messageId, key }] of Object.entries({ main, ...hands }))
    expect(slots[name]).toMatchObject({
      messageId,
      token: key && { value: key.token, target: key.target },
    });

  const jobs = await jobStore.due(Infinity, () => true);
  expect(
    jobs
      .filter(({ id }) => id === REF.id)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['deadline', 'show-table']);
  expect([await formatOf(database), await tableStore.countAll()]).toEqual([FORMAT, OLD.length]);
});

test('looking at an old store changes nothing', async () => {
  const { database } = await oldStore();
  await checkFormat(database, { restoring: false, marking: false });
  expect([await formatOf(database), await database.count(partitionOf(REF.scopeId), 'due')]).toEqual(
    [1, OLD.length],
  );
});

test('an upgrade that is cut short is finished by the next start', async () => {
  const { database, tableStore } = await oldStore();
  const write = database.write.bind(database);
  let left = 2;
  database.write = (...args) => (left-- > 0 ? write(...args) : Promise.reject(new Error('Killed')));
  await expect(upgrade(database)).rejects.toThrow('Killed');
  expect(await tableStore.countAll()).toBe(1);
  database.write = write;
  await upgrade(database);
  expect(await tableStore.countAll()).toBe(OLD.length);
});

test('a table of format 1 in a store of format 2 is upgraded too', async () => {
  const { database, tableStore } = await oldStore();
  await database.write(0, ANYTHING, [{ kind: 'put', key: MARKER.key, value: '2' }]);
  await upgrade(database);
  expect(await tableStore.load(REF)).toMatchObject({ ...REF, match: MATCH });
  expect(await tableStore.countAll()).toBe(OLD.length);
});
