// Compiles kernel/ into src/computer/master/generated/kernel.ts.
import { compile, writeModule } from './compile.ts';

writeModule('kernel', 'npx tsx scripts/master/build.ts', {
  KERNEL: (await compile('network')).toString('base64'),
});
