import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from './support/stores.ts';

const BIOME = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

function lint(file: string, name: string, path: string): string {
  const root = tempFolder();
  for (const config of ['biome.json', 'imports.grit']) cpSync(config, join(root, config));
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(
    join(root, file),
    `import { ${name} } from '${path}';\nexport const it = ${name};\n`,
  );
  const args = [BIOME, 'lint', '--vcs-enabled=false', '--reporter=github', file];
  const { stdout, status } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  return status === 0 ? 'allowed' : stdout;
}

test.each([
  ['src/table/a.ts', 'x', '../features/daily/index.ts', 'the core imports no feature'],
  ['src/platform/jobs/a.ts', 'x', '../../engine/index.ts', 'the layers below it'],
  ['src/features/solo/a.ts', 'x', '../daily/store.ts', 'through its index.ts'],
  ['src/features/solo/screens/a.ts', 'x', '../../daily/buttons.ts', 'through its index.ts'],
  ['commands/a.ts', 'x', '../src/table/play/actions.ts', 'through its index.ts'],
  ['src/records/model/a.ts', 'x', '../store/keys.ts', 'A model does no I/O'],
  ['src/table/screens/a.ts', 'Table', '../model/table.ts', 'get views'],
  ['src/features/solo/screens/a.ts', 'x', '../../daily/index.ts', 'allowed'],
  ['src/features/solo/screens/a.ts', 'x', '../model/game.ts', 'allowed'],
])('%s importing %s from %s: %s', (file, name, path, verdict) => {
  expect(lint(file, name, path)).toContain(verdict);
});
