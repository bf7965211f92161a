import { expect, test } from 'vitest';
import { partitionOf } from '../../../src/base/scope.ts';
import { reshapeDocuments } from '../../../src/storage/migrations/format-2-documents.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { ANYTHING, put } from '../../support/stores.ts';

const PARTITION = partitionOf('1');
const TABLE = { scopeId: '1', seats: [], timer: { startedAt: 70 }, match: null };

/** A stored text after the step, which must leave it alone if it is run again. */
async function upgradedText(kind: string, text: string) {
  const database = new MemoryDatabase();
  const key = `1:${kind}:t`;
  await database.write(PARTITION, ANYTHING, [put(key, text)]);
  await reshapeDocuments(database, PARTITION);
  database.write = () => Promise.reject(new Error('Written twice'));
  await reshapeDocuments(database, PARTITION);
  return (await database.read(PARTITION, [key]))[0]!;
}

const upgraded = async (kind: string, value: object) =>
  JSON.parse(await upgradedText(kind, JSON.stringify(value)));

test.each(['table', 'result', 'summary'])('the %s of a solo game stays solo', async (kind) => {
  expect(await upgraded(kind, { ...TABLE, ephemeral: true })).toEqual({ ...TABLE, solo: true });
});

test.each(['result', 'summary'])('a %s of format 1 gets its scope', async (kind) => {
  expect(await upgraded(kind, { guildId: '1', id: 't' })).toEqual({ scopeId: '1', id: 't' });
});

test('those in a lobby count as having agreed at its latest change', async () => {
  const seats = [{ showedUp: true }, { showedUp: false }, { person: null }];
  expect((await upgraded('table', { ...TABLE, seats })).seats).toEqual(
    seats.with(0, { showedUp: true, agreedAt: 70 }),
  );
});

test('a match of format 1 keeps its bonuses and its missed turns', async () => {
  const { match, seats } = await upgraded('table', {
    ...TABLE,
    seats: [
      { showedUp: true, timeouts: 1 },
      { showedUp: true, timeouts: 2, missed: 5 },
    ],
    match: {
      previous: { points: 12, capicua: 0 },
      round: {
        history: [
          { kind: 'pass', seat: 2, bonus: 0 },
          { kind: 'pass', seat: 3, bonus: 30 },
        ],
        result: { points: 40, capicua: 25 },
      },
    },
  });
  expect(match).toEqual({
    previous: { points: 12, bonuses: [] },
    round: {
      history: [
        { kind: 'pass', seat: 2 },
        { kind: 'pass', seat: 3, bonuses: [{ rule: 'passBonus', seat: 0, points: 30 }] },
      ],
      result: { points: 40, bonuses: [{ rule: 'capicua', points: 25 }] },
    },
  });
  expect(seats).toEqual([
    { showedUp: true, timeouts: 1, missed: 1 },
    { showedUp: true, timeouts: 2, missed: 5 },
  ]);
});

test('a pass of format 2 keeps the bonuses that it lists', async () => {
  const pass = { kind: 'pass', seat: 1, bonuses: [{ rule: 'openingPass', seat: 0, points: 25 }] };
  const round = { history: [{ ...pass, bonus: 25 }], result: null };
  const { match } = await upgraded('table', { ...TABLE, match: { round } });
  expect(match.round.history).toEqual([pass]);
});

test.each(['{"seats": [', '{}', 'null'])('a table stored as %s is left as it is', async (text) => {
  expect(await upgradedText('table', text)).toBe(text);
});
