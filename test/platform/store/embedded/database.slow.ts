import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { open, tempFolder } from '../../../support/stores.ts';

const WRITER = fileURLToPath(new URL('writer.ts', import.meta.url));

/** Runs the writer until it ends, or kills it once it has acknowledged enough. */
async function runWriter(dataDir: string, { killAfter = Infinity, fileBlocks = 'unlimited' }) {
  const command = [process.execPath, '--import', 'tsx', WRITER, dataDir];
  const child = spawn('sh', ['-c', `ulimit -f ${fileBlocks} && exec "$@"`, 'sh', ...command], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines: string[] = [];
  createInterface({ input: child.stdout }).on('line', (line) => {
    if (lines.push(line) === killAfter) child.kill('SIGKILL');
  });
  const [status] = await once(child, 'close');
  return { lines, status };
}

async function storedCount(dataDir: string) {
  const database = await open({ dataDir });
  const count = Number((await database.read(1, ['count']))[0]);
  expect(await database.count(1, 'moves')).toBe(count);
  return count;
}

test('two processes share the store, and kill -9 loses nothing they acknowledged', async () => {
  const dataDir = tempFolder();
  const runs = await Promise.all([30, 60].map((killAfter) => runWriter(dataDir, { killAfter })));
  const acknowledged = runs.flatMap(({ lines }) => lines.map(Number));
  expect(acknowledged.length).toBeGreaterThanOrEqual(90);
  expect(new Set(acknowledged).size).toBe(acknowledged.length);
  expect(await storedCount(dataDir)).toBeGreaterThanOrEqual(Math.max(...acknowledged));
});

test('a disk that takes no more refuses the whole write, and the process lives', async () => {
  const dataDir = tempFolder();
  const { lines, status } = await runWriter(dataDir, { fileBlocks: '2000' });
  expect(lines.at(-1)).toMatch(/^StoreUnavailable: .*DATA_DIR.* The probe failed/);
  expect(status).toBe(0);
  expect(await storedCount(dataDir)).toBe(Number(lines.at(-2)));
});
