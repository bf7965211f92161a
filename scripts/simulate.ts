// Plays matches under faults, seed after seed. See docs/develop/checks.md.
import { parseArgs } from 'node:util';
import { sized } from '../bench/smoke.ts';
import { simulate } from '../test/simulation/simulate.ts';
import { simulateTournaments } from '../test/simulation/tournament/simulate.ts';

const { values } = parseArgs({
  options: {
    matches: { type: 'string', default: sized('10000', '1') },
    tournaments: { type: 'string' },
    batch: { type: 'string' },
    from: { type: 'string', default: '1' },
    seed: { type: 'string' },
    full: { type: 'boolean', default: false },
    trace: { type: 'boolean', default: false },
  },
});

function whole(name: string, text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  console.error(`--${name} takes a whole number, not "${text}".`);
  process.exit(2);
}

const first = values.seed ? whole('seed', values.seed) : whole('from', values.from);
const unit = values.tournaments ? 'tournaments' : 'matches';
const wanted = values.seed ? 1 : whole(unit, values.tournaments ?? values.matches);
const options = {
  matches: whole('batch', values.batch ?? sized(values.tournaments ? '4' : '50', '1')),
  fullLength: values.full ? 1 : undefined,
  trace: values.trace ? console.log : undefined,
};
const MOST_FAILURES = values.seed ? 1 : 10;
const totals: Record<string, number> = { [unit]: 0 };
let failures = 0;
let seed = first;

let interrupted = false;
// Ctrl+C finishes the seed in hand and gives the figures so far.
process.once('SIGINT', () => {
  interrupted = true;
});

for (; (totals[unit] ?? 0) < wanted && failures < MOST_FAILURES && !interrupted; seed++) {
  try {
    const tally = await (values.tournaments
      ? simulateTournaments(seed, options.matches, options.trace)
      : simulate(seed, options));
    for (const [what, count] of Object.entries(tally)) totals[what] = (totals[what] ?? 0) + count;
  } catch (error) {
    failures++;
    console.error(values.seed ? error : (error as Error).message);
  }
  if (seed % 10 === 0) console.error(`Seed ${seed}: ${totals[unit]} ${unit} so far`);
}

for (const what of Object.keys(totals).sort())
  console.log(`${`${totals[what]}`.padStart(10)}  ${what}`);
const seconds = Math.round(process.cpuUsage().user / 1e6);
console.log(`Seeds ${first} to ${seed - 1}: ${failures} failed, in ${seconds} s of CPU.`);
process.exitCode = failures > 0 ? 1 : 0;
