// Measures whether a review's accuracy tells the levels apart, and whether it follows the deal.
// Each level plays the same deals from seat 0, with `normal` in every other seat. A deal's luck is
// the chance of winning that the review gives at the first choice of each round.
// Usage: npm run bench:accuracy -- [MATCHES] [GAME]

import { at, range, sum } from '../src/base/list.ts';
import { pairsOf } from '../src/computer/arena/duel.ts';
import { PLAYERS, type Player } from '../src/computer/players.ts';
import { accuracyOf } from '../src/computer/review/accuracy.ts';
import { screenAll } from '../src/computer/review/review.ts';
import { estimate } from '../src/computer/search/statistics.ts';
import type { Decision } from '../src/computer/thinker.ts';
import { doJob } from '../src/computer/worker/jobs.ts';
import type { PresetName } from '../src/engine/presets/index.ts';
import { rulesOf } from '../test/support/games.ts';
import { sized } from './smoke.ts';

const MATCHES = Number(process.argv[2] ?? sized(32, 2));
const rules = rulesOf((process.argv[3] ?? 'partnership') as PresetName);
const ROUNDS = sized(5, 1);
const LEVELS = ['easy', 'normal', 'hard'] as const;

const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Seat 0's accuracy over a few deals, and its luck with them. Empty if too little was at stake. */
async function play(level: (typeof LEVELS)[number], seed: string) {
  const decisions: Decision[] = [];
  const roundOf: number[] = [];
  let round = 0;
  const a: Player = (view) => {
    if (view.seat !== 0) return PLAYERS.normal(view);
    const move = PLAYERS[level](view);
    decisions.push({ view, move });
    roundOf.push(round);
    return move;
  };
  const pairs = pairsOf({ rules, seats: rules.teams ? 4 : 2, a, b: PLAYERS.normal, seed });
  for (; round < ROUNDS; round++) pairs.next();
  const { screened } = await screenAll(async (job) => doJob(job), decisions);
  const accuracy = accuracyOf(screened.map(({ stakes }) => stakes));
  const firsts = range(ROUNDS).flatMap(
    (number) => screened.find(({ index }) => at(roundOf, index) === number)?.stakes ?? [],
  );
  // The best move's chance, so that the player's own first choice is not counted as luck.
  const luck = mean(firsts.map(({ chance, givenUp }) => chance + givenUp));
  return accuracy === null ? [] : [{ accuracy, luck }];
}

const centred = (values: readonly number[]): number[] => values.map((one) => one - mean(values));
const dot = (a: readonly number[], b: readonly number[]): number =>
  sum(a.map((one, index) => one * at(b, index)));

const accuracies: number[] = [];
const lucks: number[] = [];
for (const level of LEVELS) {
  const matches = [];
  for (const seed of range(MATCHES)) matches.push(...(await play(level, `accuracy ${seed}`)));
  const figures = matches.map(({ accuracy }) => accuracy);
  const { mean: middle, error } = estimate(figures);
  console.log(`${level}: ${middle.toFixed(1)} ± ${error.toFixed(1)} (${figures.join(' ')})`);
  accuracies.push(...centred(figures));
  lucks.push(...centred(matches.map(({ luck }) => luck)));
}
const r = dot(accuracies, lucks) / Math.sqrt(dot(accuracies, accuracies) * dot(lucks, lucks));
const error = 1 / Math.sqrt(Math.max(1, lucks.length - LEVELS.length));
console.log(`Correlation with luck, within a level: ${r.toFixed(2)} ± ${error.toFixed(2)}`);
console.log(`CPU: ${Math.round(process.cpuUsage().user / 1e6)} s`);
