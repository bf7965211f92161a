import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const FLAGS = '-O3 --runtime stub --enable simd --uncheckedBehavior always --noAssert --use abort=';

const SOURCES = fileURLToPath(new URL('../../kernel', import.meta.url));
const GENERATED = fileURLToPath(new URL('../../src/computer/master/generated', import.meta.url));

/** Compiles one of the kernel's entry points to WebAssembly. */
export async function compile(entry: 'network' | 'learner'): Promise<Buffer> {
  let code = Buffer.of();
  const args = [`${entry}.ts`, '--baseDir', SOURCES, '-o', 'kernel.wasm', ...FLAGS.split(' ')];
  const { error } = await asc.main(args, {
    stderr: process.stderr,
    writeFile(_name, contents) {
      code = Buffer.from(contents);
    },
  });
  if (error) throw error;
  return code;
}

/** Binary data is kept in modules, so that the build and the package need no step to copy it. */
export function writeModule(name: string, command: string, texts: Record<string, string>): void {
  const constants = Object.entries(texts).map(
    ([constant, text]) => `export const ${constant}: string =\n  '${text}';\n`,
  );
  const file = join(GENERATED, `${name}.ts`);
  // Replaced in one step, since another program may be importing it.
  writeFileSync(`${file}.new`, [`// Written by \`${command}\`.\n`, ...constants].join('\n'));
  renameSync(`${file}.new`, file);
}
