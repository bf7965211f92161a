// Compiles kernel/ into src/computer/master/generated/kernel.ts.
import { compile, hashOfSources, writeModule } from './compile.ts';

writeModule('kernel', 'npx tsx scripts/master/build.ts', {
  SOURCES_HASH: hashOfSources(),
  KERNEL: compile('search').toString('base64'),
});
