// How hard the daily puzzles are on each day of the week, and what they cost to make.
// Usage: tsx bench/daily.ts [WEEKS]
import { at, range, sum } from '../src/base/list.ts';
import { Random } from '../src/computer/random.ts';
import { makePuzzle, type Puzzle } from '../src/features/daily/model/generator.ts';
import { after, endingOf, type Knowledge, turnsOf } from '../src/features/daily/model/knowledge.ts';
import { isOurs, ourPips, theirPips } from '../src/features/daily/model/line.ts';
import { sized } from './smoke.ts';

const WEEKS = Number(process.argv[2] ?? sized(52, 1));
const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const TRIES = sized(200, 1);
const ROUNDS_IMAGINED = 3;
const random = new Random(1);

function winsAtRandom(known: Knowledge): boolean {
  const ending = endingOf(known);
  const deal = at(known.deals, 0);
  if (ending === undefined) return winsAtRandom(after(known, random.pick(turnsOf(known))));
  return ending === 'blocked' ? ourPips(deal) < theirPips(deal) : isOurs(ending);
}

/** A hasty player, who imagines a few random rounds for each move and takes the best. */
function hastySolves({ known, answer, mistakes }: Puzzle): boolean {
  const [right, ...wrong] = [answer, ...mistakes.map(({ lay }) => lay)].map((lay) => {
    const imagine = (): boolean =>
      winsAtRandom(after({ ...known, deals: [random.pick(known.deals)] }, lay));
    return range(ROUNDS_IMAGINED).filter(imagine).length + random.fraction();
  });
  return Number(right) > Math.max(...wrong);
}

/** The total is CPU time. A step is timed by the clock, so a busy machine inflates it. */
function timed(number: number): { puzzle: Puzzle; ms: number; longestStep: number } {
  const work = makePuzzle(number);
  const start = process.cpuUsage();
  for (let longestStep = 0; ; ) {
    const before = performance.now();
    const step = work.next();
    longestStep = Math.max(longestStep, performance.now() - before);
    if (step.done)
      return { puzzle: step.value, ms: process.cpuUsage(start).user / 1000, longestStep };
  }
}

const median = (values: number[]): number =>
  Math.round(
    at(
      values.toSorted((a, b) => a - b),
      values.length >> 1,
    ),
  );

const rows = DAYS.map((day, weekday) => {
  const made = range(WEEKS).map((week) => timed(1 + weekday + 7 * week));
  const puzzles = made.map(({ puzzle }) => puzzle);
  const solved = puzzles.map((puzzle) => range(TRIES).filter(() => hastySolves(puzzle)).length);
  return {
    day,
    deals: median(puzzles.map(({ known }) => known.deals.length)),
    lines: median(puzzles.map(({ proof }) => proof.lines)),
    'guess %': Math.round(sum(puzzles.map(({ mistakes }) => 100 / (mistakes.length + 1))) / WEEKS),
    'hasty %': Math.round((100 * sum(solved)) / TRIES / WEEKS),
    'CPU ms': median(made.map(({ ms }) => ms)),
    'most CPU ms': Math.round(Math.max(...made.map(({ ms }) => ms))),
    'longest step ms': median(made.map(({ longestStep }) => longestStep)),
  };
});
console.table(rows);
