import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ALL_PARTITIONS } from '../../src/base/scope.ts';
import { StoreUnavailable } from '../../src/base/store-unavailable.ts';
import type { Database } from '../../src/platform/store/database.ts';
import { backup, type Progress, restore } from '../../src/storage/backup.ts';
import { MemoryDatabase } from '../support/memory-database.ts';
import { hasRedis, startCluster } from '../support/redis.ts';
import { ANYTHING, everything, open, put, rank, tempFolder, tempRedis } from '../support/stores.ts';

const CROWD = 1200;
const ITEMS = ALL_PARTITIONS.length * 2 + CROWD;

async function fill(database: Database) {
  for (const n of ALL_PARTITIONS) {
    const table = put(`${n}:table`, `{"name":"Zoë 🁫\u2028\\"\r\n","tiles":${n}}`);
    await database.write(n, ANYTHING, [table, rank('due', `${n}:table`, 1.7e12 + n)]);
  }
  const crowd = Array.from({ length: CROWD }, (_, n) => rank('5:top', `${n}`, n / 7 - 50));
  await database.write(5, ANYTHING, crowd);
  return database;
}

const newFile = () => join(tempFolder(), 'domino.backup');

async function saved() {
  const source = await fill(await open());
  const file = newFile();
  expect(await backup(source, file)).toEqual({ ok: true, items: ITEMS });
  return { source, file, text: readFileSync(file, 'utf8') };
}

describe('backup', () => {
  test('leaves one file that only its owner can read, and reports progress', async () => {
    const file = newFile();
    const steps: Progress[] = [];
    await backup(await fill(new MemoryDatabase()), file, (step) => steps.push(step));
    expect(readdirSync(dirname(file))).toEqual(['domino.backup']);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(steps.at(-1)).toEqual({ stage: 'saving', done: 32, total: 32 });
  });

  test('never overwrites a file, even one that appears meanwhile', async () => {
    const file = newFile();
    const refusal = { ok: false, reason: 'file-exists' };
    const database = new MemoryDatabase();
    expect(await backup(database, file, () => writeFileSync(file, 'mine'))).toMatchObject(refusal);
    expect(await backup(database, file)).toMatchObject(refusal);
    expect(readFileSync(file, 'utf8')).toBe('mine');
    expect(readdirSync(dirname(file))).toHaveLength(1);
  });

  test('says when the folder is missing', async () => {
    expect(await backup(new MemoryDatabase(), join(newFile(), 'inside'))).toMatchObject({
      reason: 'file-error',
      message: expect.stringContaining('no such file or directory'),
    });
  });
});

describe('restore', () => {
  const without = (text: string, line: number) => text.split('\n').toSpliced(line, 1).join('\n');

  test.each<[string, (text: string) => string, string]>([
    ['an empty file', () => '', 'is empty'],
    ['some other file', () => 'DISCORD_TOKEN=x\n', 'is not a backup'],
    ['a file without its end', (text) => without(text, -2), 'is cut short'],
    ['a file cut within a line', (text) => text.slice(0, 80), 'is damaged at line 2'],
    ['a lost line', (text) => without(text, 900), 'checksum'],
    ['a changed letter', (text) => text.replace('Zoë', 'Zoe'), 'checksum'],
    ['two files joined', (text) => text + text, 'goes on after its end'],
    ['a newer format', (text) => text.replace(/"format":\d+/, '"format":99'), 'upgrade'],
  ])('refuses %s and changes nothing', async (_, spoil, message) => {
    const file = newFile();
    await backup(await fill(new MemoryDatabase()), file);
    writeFileSync(file, spoil(readFileSync(file, 'utf8')));
    const target = new MemoryDatabase();
    expect(await restore(target, file)).toMatchObject({
      ok: false,
      message: expect.stringContaining(message),
    });
    expect((await everything(target)).flat()).toEqual([]);
  });

  test('refuses a missing file or a folder', async () => {
    for (const path of [newFile(), tempFolder()]) {
      expect(await restore(new MemoryDatabase(), path)).toMatchObject({ reason: 'file-error' });
    }
  });

  test('refuses a store that holds anything', async () => {
    const { file } = await saved();
    const target = await open();
    await target.write(31, ANYTHING, [rank('9:top', 'ann', 1)]);
    const before = await everything(target);
    expect(await restore(target, file)).toMatchObject({ ok: false, reason: 'not-empty' });
    expect(await everything(target)).toEqual(before);
  });

  test.each(['utf8', 'utf16le'] as const)(
    'takes a file saved by Windows as %s',
    async (encoding) => {
      const { source, file, text } = await saved();
      writeFileSync(file, `\uFEFF\r\n${text.replaceAll('\n', '\r\n\r\n')}`, encoding);
      const target = await open();
      expect(await restore(target, file)).toEqual({ ok: true, items: ITEMS });
      expect(await everything(target)).toEqual(await everything(source));
    },
  );

  test('cut short, leaves a store that will not open until a restore finishes', async () => {
    const { file } = await saved();
    const dataDir = tempFolder();
    const interrupted = restore(await open({ dataDir, restoring: true }), file, ({ done }) => {
      if (done > 600) throw new Error('power cut');
    });
    await expect(interrupted).rejects.toThrow('power cut');
    await expect(open({ dataDir })).rejects.toThrow('run `domino restore` again');

    const other = await open();
    await other.write(3, ANYTHING, [put('3:other', 'from another backup')]);
    const otherFile = newFile();
    await backup(other, otherFile);
    await restore(await open({ dataDir, restoring: true }), otherFile);
    expect(await everything(await open({ dataDir }))).toEqual(await everything(other));
  });
});

describe.runIf(hasRedis)('with Redis', () => {
  test('everything moves from the embedded store to Redis, a Cluster and back', async () => {
    const [redis, cluster] = await Promise.all([tempRedis(), startCluster()]);
    onTestFinished(() => cluster.stop());
    const first = await fill(await open());
    let source = first;
    for (const redisUrl of [redis.url, cluster.url, undefined]) {
      const file = newFile();
      const target = await open({ redisUrl, restoring: true });
      const steps: Progress[] = [];
      await backup(source, file);
      await restore(target, file, (step) => steps.push(step));
      expect(steps.at(-1)).toEqual({ stage: 'restoring', done: ITEMS, total: ITEMS });
      expect(await everything(target)).toEqual(await everything(first));
      source = target;
    }
  });

  test('a full Redis can still be backed up, and keeps no trace of it', async () => {
    const redis = await tempRedis();
    const database = await fill(await open({ redisUrl: redis.url }));
    await redis.call('CONFIG', 'SET', 'maxmemory', '1');
    expect(await backup(database, newFile())).toEqual({ ok: true, items: ITEMS });
    expect(await redis.call('KEYS', '*journal')).toEqual([]);
  });

  test('a backup that loses Redis leaves no file', async () => {
    const redis = await tempRedis();
    const database = await fill(await open({ redisUrl: redis.url }));
    const file = newFile();
    const lost = backup(database, file, ({ done }) => done === 6 && redis.kill());
    await expect(lost).rejects.toThrow(StoreUnavailable);
    expect(readdirSync(dirname(file))).toEqual([]);
  });

  test('a snapshot that another overtakes fails instead of missing writes', async () => {
    const database = await fill(await open({ redisUrl: (await tempRedis()).url }));
    async function overtaken() {
      for await (const _ of database.snapshot(1)) await backup(database, newFile());
    }
    await expect(overtaken()).rejects.toThrow('run it again');
  });
});
