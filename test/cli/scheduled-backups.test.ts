import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/base/clock.ts';
import { backUpIfDue, scheduleBackups } from '../../src/cli/scheduled-backups.ts';
import { restore } from '../../src/storage/backup.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { ANYTHING, everything, open, put, tempFolder } from '../support/stores.ts';

const START = Date.UTC(2030, 0, 1, 12);

async function used() {
  const database = await open();
  await database.write(1, ANYTHING, [put('1:settings', '{}')]);
  return { database, schedule: { folder: join(tempFolder(), 'backups'), hours: 24, keep: 2 } };
}

test('one is made each period, the newest are kept, and other files are left alone', async () => {
  const { database, schedule } = await used();
  mkdirSync(schedule.folder);
  for (const name of ['mine.backup', 'domino-2029-01-01T00-00Z.backup.1a2b3c4d.partial'])
    writeFileSync(join(schedule.folder, name), '');
  for (let hours = 0; hours < 80; hours += 4)
    await backUpIfDue(database, schedule, START + hours * HOUR_MS);
  expect(readdirSync(schedule.folder)).toEqual([
    'domino-2030-01-03T12-00Z.backup',
    'domino-2030-01-04T12-00Z.backup',
    'mine.backup',
  ]);

  const copy = await open({ restoring: true });
  await restore(copy, join(schedule.folder, 'domino-2030-01-04T12-00Z.backup'));
  expect(await everything(copy)).toEqual(await everything(database));
});

test('neither an empty store nor a failed backup displaces the last one at once', async () => {
  const { database, schedule } = await used();
  schedule.keep = 1;
  await backUpIfDue(database, schedule, START);
  await backUpIfDue(await open(), schedule, START + DAY_MS);
  vi.spyOn(database, 'snapshot').mockImplementation(() => {
    throw new Error('disk fault');
  });
  await expect(backUpIfDue(database, schedule, START + DAY_MS)).rejects.toThrow('disk fault');
  expect(readdirSync(schedule.folder)).toContain('domino-2030-01-01T12-00Z.backup');
});

test.each([2, 100])('backups rotate out of a store that is empty from day %i', async (first) => {
  const { database, schedule } = await used();
  for (const day of [0, 1]) await backUpIfDue(database, schedule, START + day * DAY_MS);
  const empty = await open();
  const left: number[] = [];
  for (let hours = 0; hours <= 48; hours += 12) {
    await backUpIfDue(empty, schedule, START + first * DAY_MS + hours * HOUR_MS);
    left.push(readdirSync(schedule.folder).filter((name) => name.endsWith('.backup')).length);
  }
  expect(left).toEqual([2, 2, 1, 1, 0]);
  expect(readdirSync(schedule.folder)).toEqual([]);
});

test('a store that is used again after being empty is saved at once', async () => {
  const { database, schedule } = await used();
  await backUpIfDue(database, schedule, START);
  await backUpIfDue(await open(), schedule, START + DAY_MS);
  await backUpIfDue(database, schedule, START + DAY_MS + 2 * HOUR_MS);
  expect(readdirSync(schedule.folder)).toEqual([
    'domino-2030-01-01T12-00Z.backup',
    'domino-2030-01-02T14-00Z.backup',
  ]);
});

test('a failure is logged and tried again', async () => {
  const { database, schedule } = await used();
  writeFileSync(schedule.folder, 'not a folder');
  const logged: string[] = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
  const clock = new ManualClock();
  const stop = scheduleBackups(database, schedule, log, clock);
  clock.advance(10 * MINUTE_MS);
  await stop();
  expect(logged).toEqual(Array(2).fill(expect.stringMatching(/BACKUP_DIR failed.*EEXIST/)));
});
