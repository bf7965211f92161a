import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { range } from '../../../../src/base/list.ts';
import { openSite } from '../../../hosting/site.ts';
import { ANYTHING, open, put, rank, tempFolder } from '../../../support/stores.ts';

// Some of these start several processes in turn.
vi.setConfig({ testTimeout: 180_000 });

async function soundFile() {
  const dataDir = tempFolder();
  const database = await open({ dataDir });
  const items = range(500).flatMap((n) => [put(`1:${n}`, 'x'.repeat(n * 9)), rank('i', `${n}`, n)]);
  await database.write(1, ANYTHING, items);
  await database.close();
  return readFileSync(join(dataDir, 'data.mdb'));
}

function storeOf(bytes: Buffer) {
  const dataDir = tempFolder();
  writeFileSync(join(dataDir, 'data.mdb'), bytes);
  return { dataDir, isUnchanged: () => readFileSync(join(dataDir, 'data.mdb')).equals(bytes) };
}

const half = (bytes: Buffer) => bytes.subarray(0, bytes.length / 2);

test.each<[string, (bytes: Buffer) => Buffer]>([
  ['cut within its header', (bytes) => bytes.subarray(0, 100)],
  ['cut after its header', (bytes) => bytes.subarray(0, 8192)],
  ['without its last page', (bytes) => bytes.subarray(0, -4096)],
  ['half zeros', (bytes) => Buffer.concat([half(bytes)], bytes.length)],
  ['half text', (bytes) => Buffer.from(bytes).fill('junk', bytes.length / 2)],
])('a data file that is %s is refused unchanged', async (_, spoil) => {
  const { dataDir, isUnchanged } = storeOf(spoil(await soundFile()));
  await expect(open({ dataDir })).rejects.toThrow(/is damaged: data\.mdb .*restore a backup/);
  expect(isUnchanged()).toBe(true);
});

test('the check leaves a sound file unchanged', async () => {
  const { dataDir, isUnchanged } = storeOf(await soundFile());
  expect(await (await open({ dataDir, looking: true })).count(1, 'i')).toBe(500);
  expect(isUnchanged()).toBe(true);
});

test.each<[string, (bytes: Buffer) => Buffer]>([
  ['is cut short', half],
  ['is empty', () => Buffer.alloc(0)],
])('every command says when the data file %s', async (fault, spoil) => {
  const { domino, folder } = await openSite();
  const { dataDir, isUnchanged } = storeOf(spoil(await soundFile()));
  for (const command of ['start', 'doctor', 'backup out', 'restore in']) {
    const { status, stdout, stderr } = await domino(command, { DATA_DIR: dataDir }).ended;
    expect(stdout + stderr).toContain(`is damaged: data.mdb ${fault}`);
    expect(status).toBe(1);
  }
  expect([isUnchanged(), existsSync(join(folder, 'out'))]).toEqual([true, false]);
});
