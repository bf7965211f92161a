import { expect, test } from 'vitest';
import { compile } from '../../../scripts/master/compile.ts';
import { KERNEL } from '../../../src/computer/master/generated/kernel.ts';

test('the committed kernel is what its sources compile to', async () => {
  const isSame = (await compile('network')).toString('base64') === KERNEL;
  expect(isSame, 'Run `npx tsx scripts/master/build.ts`').toBe(true);
});
