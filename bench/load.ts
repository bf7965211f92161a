// What the built bot costs under load. docs/develop/figures.md has the method.
// Usage: npm run bench:load -- [fresh] [steady] [stored] [calls] [crowded] [fleet] [soak] [--tables N] [--minutes N]
import { parseArgs } from 'node:util';
import { calls } from './load/calls.ts';
import { crowded } from './load/crowded.ts';
import { fleet } from './load/fleet.ts';
import { fresh } from './load/fresh.ts';
import { soak } from './load/soak.ts';
import { steady } from './load/steady.ts';
import { stored } from './load/stored.ts';
import { runParts } from './parts.ts';
import { RIG_OPTIONS } from './rig.ts';
import { sized } from './smoke.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...RIG_OPTIONS, tables: { type: 'string' }, minutes: { type: 'string' } },
});

await runParts(
  {
    fresh: () =>
      fresh(
        values,
        Number(values.tables ?? sized(16, 2)),
        Number(values.minutes ?? sized(1, 0.05)),
      ),
    steady: () =>
      steady(
        values,
        Number(values.tables ?? sized(500, 2)),
        Number(values.minutes ?? sized(10, 0.05)),
      ),
    stored: () => stored(values, Number(values.minutes ?? sized(2, 0.05))),
    calls: () =>
      calls(Number(values.tables ?? sized(5, 1)), Number(values.minutes ?? sized(120, 3))),
    crowded: () =>
      crowded(
        values,
        Number(values.tables ?? sized(1200, 2)),
        Number(values.minutes ?? sized(1, 0.05)),
      ),
    fleet: () =>
      fleet(Number(values.tables ?? sized(10_000, 100)), Number(values.minutes ?? sized(60, 3))),
    soak: () =>
      soak(
        values,
        Number(values.tables ?? sized(50, 5)),
        Number(values.minutes ?? sized(60, 0.05)),
      ),
  },
  positionals,
);
