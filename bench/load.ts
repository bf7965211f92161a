// The built bot under load. docs/scaling.md has the method.
// Usage: npm run bench:load -- [steady] [stored] [calls] [--tables N] [--minutes N] [--profile DIR]
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { calls } from './load/calls.ts';
import { steady } from './load/steady.ts';
import { stored } from './load/stored.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tables: { type: 'string', default: '500' },
    minutes: { type: 'string' },
    profile: { type: 'string' },
  },
});
const profiling = values.profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(values.profile)}`] : [];

const PARTS: Record<string, () => Promise<void>> = {
  steady: () => steady(Number(values.tables), Number(values.minutes ?? 10), profiling),
  stored: () => stored(Number(values.minutes ?? 2)),
  calls,
};

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}`);
  await part();
}
// The players' last pauses are still running.
process.exit();
