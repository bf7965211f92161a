import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { startProcess } from './hosting/process.ts';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));

/** The arguments of each run, for programs that need some or have several modes. */
const ARGUMENTS: Record<string, string[]> = {
  'bench/pictures.ts': ['', 'memory'],
  'scripts/gallery.ts': ['--docs'],
  'scripts/master/train.ts': ['pairs'],
  'scripts/simulate.ts': ['', '--tournaments 1'],
};

function importsOf(file: string): string[] {
  const imports = readFileSync(join(CHECKOUT, file), 'utf8').matchAll(/from '(\.[^']+)'/g);
  return [...imports].map(([, path]) => join(dirname(file), path!));
}

const files = ['scripts', 'bench'].flatMap((folder) =>
  readdirSync(join(CHECKOUT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(folder, name)),
);
const imported = new Set(files.flatMap(importsOf));
/** A program is a file that none of the others imports. */
const programs = files.filter((file) => !imported.has(file));
const runs = programs.flatMap((file) =>
  (ARGUMENTS[file] ?? ['']).map((args) => `${file} ${args}`.trim()),
);

// Scripts write samples, pictures and weights, so all run in a copy of the built checkout.
let copy: string;
beforeAll(() => {
  copy = mkdtempSync(join(tmpdir(), 'domino-programs-'));
  const filter = (path: string) => !['.git', 'node_modules', '.env'].includes(basename(path));
  cpSync(CHECKOUT, copy, { recursive: true, filter });
  symlinkSync(join(CHECKOUT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return () => rmSync(copy, { recursive: true });
});

test('the programs that have arguments are among those found', () => {
  expect(programs).toEqual(expect.arrayContaining(Object.keys(ARGUMENTS)));
});

test.concurrent.for(runs)('%s runs to its end', async (line, { expect, onTestFinished }) => {
  const command = [process.execPath, '--import', 'tsx', ...line.split(' ')];
  const program = startProcess(command, copy, { SMOKE: '1' });
  onTestFinished(async () => void (await program.stop()));
  const { status, stdout, stderr } = await program.ended;
  expect(status, `${stdout}${stderr}`).toBe(0);
});
