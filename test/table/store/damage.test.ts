import { expect, test } from 'vitest';
import { partitionOf } from '../../../src/base/scope.ts';
import { Blocks } from '../../../src/platform/blocks/blocks.ts';
import { pulseDocument } from '../../../src/platform/jobs/uptime.ts';
import { createMentions } from '../../../src/platform/mentions/index.ts';
import { inScope } from '../../../src/platform/store/transaction.ts';
import { close } from '../../../src/table/model/ending.ts';
import { DEFAULT_SETTINGS } from '../../../src/table/model/settings.ts';
import { forgetInResult, resultDocument } from '../../../src/table/store/result-queue.ts';
import { DamagedTable } from '../../../src/table/store/table-document.ts';
import { Tables } from '../../../src/table/tables.ts';
import { onEachStore } from '../../support/each-store.ts';
import { storesOn } from '../../support/in-memory.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { ANYTHING, open, put } from '../../support/stores.ts';
import { person } from '../model/sitting.ts';

const scopeId = '1';
const DAMAGE = '{"secret": "Ana has the 6-6';

async function twoTables(redisUrl: string | undefined) {
  const reported: Error[] = [];
  const database = Object.assign(await open({ redisUrl }), {
    report: (error: Error) => void reported.push(error),
  });
  const stores = storesOn(database);
  const tables = new Tables({
    store: stores.tableStore,
    blocks: new Blocks(database, new ManualClock()),
    clock: new ManualClock(),
    newSecret: () => '0'.repeat(64),
  });
  const host = person('Ana');
  for (const id of ['a', 'b'])
    await tables.open({
      scopeId,
      id,
      channelId: `channel-${id}`,
      locale: 'en-US',
      host,
      guests: [{ person: host }],
      preferences: { preset: 'block', house: {}, pace: 'normal', level: 'normal' },
    });
  const damage = (key: string, partition = partitionOf(scopeId)) =>
    database.write(partition, ANYTHING, [put(key, DAMAGE)]);
  return { ...stores, database, tables, damage, reported };
}

onEachStore((redisUrl) => {
  test('a damaged table is neither listed nor written over, and can be discarded', async () => {
    const { database, tables, damage } = await twoTables(redisUrl());
    const ref = { scopeId, id: 'a' };
    await damage('1:table:a');
    await expect(tables.change(ref, close('agreed'))).rejects.toThrow(DamagedTable);
    expect(await database.read(partitionOf(scopeId), ['1:table:a'])).toEqual([DAMAGE]);
    expect((await tables.list(scopeId)).map(({ id }) => id)).toEqual(['b']);
    expect((await tables.forget(scopeId, 'Ana')).map(({ id }) => id)).toEqual(['b']);

    await tables.discard(ref, 'channel-a');
    expect([await tables.load(ref), await tables.refAt(scopeId, 'channel-a')]).toEqual([
      null,
      null,
    ]);
  });

  test('damaged settings are reported without their text, and can be set again', async () => {
    const { settingsStore, damage, reported } = await twoTables(redisUrl());
    await damage('1:settings');
    expect(await settingsStore.load(scopeId)).toEqual(DEFAULT_SETTINGS);
    expect(reported.map(({ message }) => message)).toEqual([
      'A stored set of settings cannot be read',
    ]);
    await settingsStore.change(scopeId, (settings) => ({ ...settings, pace: 'slow' }));
    expect((await settingsStore.load(scopeId)).pace).toBe('slow');
  });

  test('a damaged switch leaves invitations on, and nobody else’s changes', async () => {
    const { database, damage } = await twoTables(redisUrl());
    const mentions = createMentions(database, new ManualClock());
    await mentions.setOff(scopeId, 'Ben', true);
    await damage('1:challenges-off:Ana');
    expect(await mentions.isOff(scopeId, 'Ana')).toBe(false);
    expect(await mentions.isOff(scopeId, 'Ben')).toBe(true);
  });

  test('a damaged result is kept until someone whom it names is forgotten', async () => {
    const { database, damage } = await twoTables(redisUrl());
    const ref = { scopeId, id: 'a' };
    const forget = (userId: string) =>
      inScope(database, scopeId, (tx) => forgetInResult(tx, ref, userId));
    await damage(resultDocument.key(ref));
    await forget('Ben');
    await expect(resultDocument.load(database, ref)).rejects.toThrow('cannot be read');
    await forget('Ana');
    expect(await resultDocument.load(database, ref)).toBeNull();
  });

  test('a damaged count of failures hides no other, and starts again', async () => {
    const { jobStore, damage } = await twoTables(redisUrl());
    const fail = (id: string) => jobStore.fail({ kind: 'deadline', scopeId, id }, 'Oh', () => 0);
    const counts = async () =>
      (await jobStore.failures()).map(({ id, attempts }) => `${id}: ${attempts}`).sort();
    for (const id of ['a', 'a', 'b', 'b']) await fail(id);
    await damage('failed:1:deadline:a');
    expect(await counts()).toEqual(['b: 2']);
    await fail('a');
    expect(await counts()).toEqual(['a: 1', 'b: 2']);
  });

  test('a damaged pulse is replaced by the next beat', async () => {
    const { database, damage } = await twoTables(redisUrl());
    await damage(pulseDocument.key(0), 0);
    await pulseDocument.change(database, 0, (old) => old ?? { beatAt: 5, outages: [] });
    expect(await pulseDocument.load(database, 0)).toEqual({ beatAt: 5, outages: [] });
  });
});
