import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Started, startProcess } from './process.ts';
import { openSite } from './site.ts';
import { visit } from './visitor.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const NO_TOKEN = { DISCORD_TOKEN: '', PORT: '0' };
const shelf = mkdtempSync(join(tmpdir(), 'domino-install-'));
const repository = join(shelf, 'repository');

async function sh(line: string, cwd: string, settings?: NodeJS.ProcessEnv) {
  const { status, stdout, stderr } = await startProcess(['sh', '-c', line], cwd, settings).ended;
  expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
}

// A repository of the working tree, far from the checkout's packages and reference data.
beforeAll(async () => {
  const filter = (path: string) => !['.git', 'node_modules', '.env'].includes(basename(path));
  cpSync(CHECKOUT, repository, { recursive: true, filter });
  const author = '-c user.name=CI -c user.email=ci@example.invalid';
  await sh(`git init -q && git add . && git ${author} commit -qm Snapshot`, repository);
});

afterAll(() => rmSync(shelf, { recursive: true }));

const expectPicture = (bytes: Buffer) => expect(bytes.toString('latin1', 1, 4)).toBe('PNG');

/** The page, and all that it links to or imports. */
async function expectPage(url: URL, seen = new Set<string>()) {
  if (seen.has(url.href)) return seen;
  seen.add(url.href);
  const response = await fetch(url);
  expect(response.status, url.href).toBe(200);
  const links = (await response.text()).matchAll(/["'(]([\w./-]+\.(?:js|css|svg))["')]/g);
  for (const [, link] of links) await expectPage(new URL(link!, url), seen);
  return seen;
}

async function expectPlayground(playground: Started) {
  const url = await playground.says(/The playground is at (\S+)/);
  expect((await expectPage(new URL(url))).size).toBeGreaterThan(10);
  const visitor = await visit(url);
  const { files } = await visitor.play();
  expectPicture(Buffer.from(await (await fetch(new URL(files[0]!.url, url))).arrayBuffer()));
  visitor.leave();
  await playground.stop();
  await expect(fetch(url)).rejects.toThrow();
}

async function expectInstall(source: string) {
  const { folder, run, party } = await openSite();
  writeFileSync(join(folder, 'package.json'), '{}');
  await sh(`npm install --no-audit --no-fund ${JSON.stringify(source)}`, folder);
  const domino = join(folder, 'node_modules/.bin/domino');

  expect(await run([domino, 'doctor']).ended).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('The fonts draw'),
  });
  await expectPlayground(run([domino, 'playground'], NO_TOKEN));

  const bot = run([domino, 'start']);
  await bot.says(/Ready/);
  await party.deal();
  await party.playOut();
  expectPicture((await party.standIn.until(() => party.result?.attachments[0])).data);
  expect(await bot.stop()).toMatchObject({ status: 0, stderr: '' });
  expect(bot.said.stdout).not.toMatch(/"warn"|"error"/);
}

test('a fresh clone starts with two commands, and packs into a tarball that plays', async () => {
  const clone = join(shelf, 'clone');
  await sh('git clone -q repository clone', shelf);
  // Hosts often set this for the install, which then would leave out the compiler.
  await sh('npm install --no-audit --no-fund', clone, { NODE_ENV: 'production' });
  const { run } = await openSite();
  await expectPlayground(run(['npm', 'start'], NO_TOKEN, clone));

  await sh('npm pack --silent --pack-destination ..', clone);
  await expectInstall(join(shelf, readdirSync(shelf).find((name) => name.endsWith('.tgz'))!));
});

test('an install from a git URL plays', () => expectInstall(`git+${pathToFileURL(repository)}`));
