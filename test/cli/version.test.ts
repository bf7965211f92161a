import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT, startProcess } from '../hosting/process.ts';
import { tempFolder } from '../support/stores.ts';

test('--version prints the changelog’s newest version', async () => {
  const changelog = readFileSync(new URL('../../CHANGELOG.md', import.meta.url), 'utf8');
  const [, newest] = /^## (.+)$/m.exec(changelog)!;
  const { ended } = startProcess([process.execPath, BUILT, '--version'], tempFolder());
  expect(await ended).toEqual({ status: 0, stdout: `${newest}\n`, stderr: '' });
});
