import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Fetched by npx when needed: at 100 MB it is too big for every install to carry. */
const COMPILER = 'assemblyscript@0.28.20';
const FLAGS = '-O3 --runtime stub --enable simd --uncheckedBehavior always --noAssert --use abort=';

const SOURCES = fileURLToPath(new URL('../../kernel', import.meta.url));
const GENERATED = fileURLToPath(new URL('../../src/computer/master/generated', import.meta.url));

/** Compiles one of the kernel's entry points to WebAssembly. */
export function compile(entry: 'search' | 'self-play'): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'kernel-'));
  const output = join(folder, 'kernel.wasm');
  try {
    const asc = ['asc', join(SOURCES, `${entry}.ts`), '-o', output, ...FLAGS.split(' ')];
    execFileSync('npx', ['--yes', '--package', COMPILER, ...asc], { stdio: 'inherit' });
    return readFileSync(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function hashOfSources(): string {
  const files = readdirSync(SOURCES).filter((name) => name.endsWith('.ts'));
  const texts = files.sort().map((name) => readFileSync(join(SOURCES, name), 'utf8'));
  return createHash('sha256').update(texts.join('').replaceAll('\r', '')).digest('hex');
}

/** Binary data is kept in modules, so that the build and the package need no step to copy it. */
export function writeModule(name: string, command: string, texts: Record<string, string>): void {
  const constants = Object.entries(texts).map(
    ([constant, text]) => `export const ${constant}: string =\n  '${text}';\n`,
  );
  writeFileSync(
    join(GENERATED, `${name}.ts`),
    [`// Written by \`${command}\`.\n`, ...constants].join('\n'),
  );
}
