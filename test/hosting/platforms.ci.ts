import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/stores.ts';
import { startProcess } from './process.ts';

const file = (name: string) => new URL(`../../${name}`, import.meta.url);

test('every package in the lock file has an integrity hash and no registry address', () => {
  const { packages } = JSON.parse(readFileSync(file('package-lock.json'), 'utf8'));
  const entries = Object.entries<{ integrity?: string; resolved?: string }>(packages).slice(1);
  expect(entries.length).toBeGreaterThan(100);
  expect(entries.filter(([, { integrity, resolved }]) => !integrity || resolved)).toEqual([]);
});

// These binaries are downloaded and checked against their hashes, but not run.
test.each([
  ['darwin', 'arm64', 'canvas-darwin-arm64'],
  ['darwin', 'x64', 'canvas-darwin-x64'],
  ['win32', 'x64', 'canvas-win32-x64'],
  ['win32', 'arm64', 'canvas-win32-arm64'],
  ['linux', 'arm64', 'canvas-linux-arm64-gnu'],
  ['linux', 'arm', 'canvas-linux-arm-gnueabihf'],
])('on %s %s, node-canvas, LMDB and the compiler get their binaries', async (os, cpu, canvas) => {
  const folder = tempFolder();
  for (const name of ['package.json', 'package-lock.json']) cpSync(file(name), join(folder, name));
  const install = `npm ci --os=${os} --cpu=${cpu} --ignore-scripts --no-audit --no-fund`;
  const { status, stderr } = await startProcess(install.split(' '), folder).ended;
  expect(status, stderr).toBe(0);
  const filesOf = (name: string) =>
    readdirSync(join(folder, 'node_modules', name), { recursive: true });
  expect(filesOf(canvas)).toContain('canvas.node');
  expect(filesOf(`@lmdb/lmdb-${os}-${cpu}`)).toContainEqual(expect.stringMatching(/\.node$/));
  expect(filesOf(`@typescript/typescript-${os}-${cpu}`)).toContainEqual(
    expect.stringMatching(/tsc(\.exe)?$/),
  );
});
