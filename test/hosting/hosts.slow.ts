import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { eventually } from '../support/redis.ts';
import { tempFolder } from '../support/stores.ts';
import { BUILT, monitorOf } from './process.ts';
import { openSite } from './site.ts';

// Some of these start several processes in turn.
vi.setConfig({ testTimeout: 180_000 });

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const NODE = process.execPath;

describe('on a panel', () => {
  test.each(['.', 'index.js'])('`node %s` starts the bot', async (entry) => {
    const { run } = await openSite();
    const bot = run([NODE, join(CHECKOUT, entry)]);
    await bot.says(/Ready/);
    expect(await bot.stop('SIGINT')).toMatchObject({ status: 0, stderr: '' });
  });

  test('files that were uploaded but not installed get a sentence', async () => {
    const { run, folder } = await openSite();
    for (const name of ['index.js', 'package.json'])
      cpSync(join(CHECKOUT, name), join(folder, name));
    expect(await run([NODE, '.']).ended).toMatchObject({
      status: 1,
      stderr: 'The bot has not been built. Run `npm install`, which builds it.\n',
    });
  });

  test.each([
    ['canvas', 'canvas-'],
    ['lmdb', '@lmdb/'],
  ])('a missing binary of %s gets a sentence', async (name, prefix) => {
    const { run, folder } = await openSite();
    const hide = `const Module = require('node:module'), resolve = Module._resolveFilename;
      Module._resolveFilename = (id, ...rest) => resolve(id.startsWith('${prefix}') ? id + '-gone' : id, ...rest);`;
    writeFileSync(join(folder, 'hide.cjs'), hide);
    const domino = (command: string) => run([NODE, '-r', './hide.cjs', BUILT, command]).ended;
    const sentence = `The ${name} package has no binary installed for .*npm install.*\n`;
    expect(await domino('start')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^${sentence}$`),
    });
    if (name === 'canvas') expect((await domino('doctor')).stdout).toMatch(new RegExp(sentence));
  });

  test('BACKUP_DIR gets a backup as soon as there is something to save', async () => {
    const { domino, party, folder } = await openSite();
    const first = domino('start', { BACKUP_DIR: 'backups' });
    await first.says(/Ready/);
    await party.deal();
    await first.stop();
    await domino('start', { BACKUP_DIR: 'backups' }).says(/Saved a backup/);
    const [file] = readdirSync(join(folder, 'backups'));
    expect((await domino(`restore backups/${file}`, { DATA_DIR: 'new' }).ended).status).toBe(0);
    expect((await domino('doctor', { DATA_DIR: 'new' }).ended).stdout).toContain('Live tables: 1');
  });
});

test('no npm script needs a Unix shell, and the image declares no volume', () => {
  const { scripts } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
  const commands = Object.values<string>(scripts).flatMap((script) => script.split(' && '));
  expect(commands.length).toBeGreaterThan(10);
  for (const command of commands)
    expect(command.replace(/"[^"$`]*"/g, '')).toMatch(
      /^(npm|node|tsc|tsx|vitest|biome)\b[\w ./:=-]*$/,
    );
  expect(readFileSync(join(CHECKOUT, 'Dockerfile'), 'utf8')).not.toMatch(/^\s*VOLUME/im);
});

/** As the main process of a container, with process id 1. */
const CONTAINER = ['unshare', '--pid', '--kill-child'];
// CI machines are often containers themselves, in which this is forbidden.
const canUnshare = spawnSync(CONTAINER[0]!, [...CONTAINER.slice(1), 'true']).status === 0;
if (!canUnshare) process.stderr.write('Skipping the tests that need root and namespaces.\n');

describe.runIf(canUnshare)('in a container', () => {
  async function openContainers() {
    const site = await openSite();
    function contained(command: string[], env?: NodeJS.ProcessEnv) {
      const started = site.run([...CONTAINER, ...command], env);
      // unshare ignores SIGTERM. Killing it kills its child.
      onTestFinished(async () => void (await started.stop('SIGKILL')));
      return started;
    }
    return { ...site, contained };
  }

  test('a second container on the store is refused, and a command in the first works', async () => {
    const { contained, domino, party } = await openContainers();
    await contained([NODE, BUILT, 'start']).says(/Ready/);
    await party.deal();
    for (const command of [['backup', 'file'], ['start']]) {
      expect(await contained([NODE, BUILT, ...command]).ended).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^.*open in another container.*docker exec.*\n$/),
      });
    }
    expect((await domino('backup file').ended).status).toBe(0);
    expect(await party.step()).toBe(true);
  });

  test('a full disk shows in health and in doctor, until there is room', async () => {
    const { domino, party, folder } = await openSite();
    const disk = join(folder, 'disk');
    mkdirSync(disk);
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', disk]);
    onTestFinished(() => void execFileSync('umount', ['--lazy', disk]));
    const bot = domino('start', { DATA_DIR: disk, PORT: '0' });
    const health = async () => (await fetch(`${await monitorOf(bot)}/healthz`)).status;
    await bot.says(/Ready/);
    expect(await health()).toBe(200);

    expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(2 ** 21))).toThrow('ENOSPC');
    await eventually(async () => {
      await party.host.command(party.standIn.addChannel(), '/domino start').reply;
      expect(bot.said.stdout).toContain('cannot be used');
    });
    expect(await health()).toBe(503);
    expect((await domino('doctor', { DATA_DIR: disk }).ended).stdout).toMatch(/^problem .*space/m);
    rmSync(join(disk, 'filler'));
    await eventually(async () => expect(await health()).toBe(200));
  });

  test('a volume is accepted, even as the current folder, and one in memory is not', async () => {
    const { run, folder } = await openSite();
    // The bot does not know ramfs, so that stands in for a disk here.
    const script = 'mount -t "$1" none "$2" && cd "$2" && exec "$3" "$4" start';
    const startOn = (type: string) =>
      run(['unshare', '--mount', 'sh', '-c', script, 'sh', type, folder, NODE, BUILT], {
        DOMINO_IMAGE: '1',
      });
    await startOn('ramfs').says(/Ready/);
    expect((await startOn('tmpfs').ended).stderr).toContain('will be lost when Docker replaces');
  });

  test('the image’s command takes over a volume that root owns, and drops root', async () => {
    const { run, folder } = await openSite();
    const [app, volume] = [join(folder, 'app'), tempFolder()];
    mkdirSync(app);
    chmodSync(folder, 0o755);
    // Mounted, since the checkout may lie where the image's user cannot go.
    const script = 'mount --bind "$1" "$2" && exec "$2/docker/domino" start';
    const bot = run(['unshare', '--mount', 'sh', '-c', script, 'sh', CHECKOUT, app], {
      DATA_DIR: volume,
      DOMINO_IMAGE: '1',
      ALLOW_DATA_LOSS: 'true',
    });
    await bot.says(/will be lost when Docker replaces[\s\S]*Ready/);
    expect(statSync(join(volume, 'data.mdb')).uid).toBe(1000);
  });
});
