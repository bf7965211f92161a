// Measures how often a review names a mistake that a longer trial on fresh deals overturns, and
// compares the percentage points that it claimed with those that the longer trial found. It also
// counts the tips that have a reason, and the reviews that praise a move.
// Usage: npm run bench:review -- [REVIEWS]

import { at, range } from '../src/base/list.ts';
import { pairsOf } from '../src/computer/arena/duel.ts';
import type { Level } from '../src/computer/level.ts';
import { PLAYERS, type Player } from '../src/computer/players.ts';
import { retry } from '../src/computer/review/judge.ts';
import { reviewWith } from '../src/computer/review/review.ts';
import { estimate } from '../src/computer/search/statistics.ts';
import type { Decision } from '../src/computer/thinker.ts';
import { doJob, type Runner } from '../src/computer/worker/jobs.ts';
import type { PresetName } from '../src/engine/presets/index.ts';
import { rulesOf } from '../test/support/games.ts';
import { sized } from './smoke.ts';

const REVIEWS = Number(process.argv[2] ?? sized(8, 1));
const GAMES: PresetName[] = ['partnership', 'block', 'classic', 'all-fives', 'mexican-train'];

const inPlace: Runner = async (job) => doJob(job);

/** Seat 0's choices over four deals against `normal`. */
function decisionsOf(preset: PresetName, level: Level, seed: string) {
  const rules = rulesOf(preset);
  const decisions: Decision[] = [];
  const a: Player = (view) => {
    if (view.seat !== 0) return PLAYERS.normal(view);
    const move = PLAYERS[level](view);
    decisions.push({ view, move });
    return move;
  };
  const pairs = pairsOf({ rules, seats: rules.teams ? 4 : 2, a, b: PLAYERS.normal, seed });
  for (const _ of range(sized(4, 1))) pairs.next();
  return decisions;
}

async function measure(preset: PresetName, level: Level) {
  const tally = {
    reviews: REVIEWS,
    named: 0,
    explained: 0,
    praised: 0,
    praiseExplained: 0,
    overturned: 0,
    claimed: 0,
    found: 0,
    seconds: 0,
  };
  for (const seed of range(REVIEWS)) {
    const decisions = decisionsOf(preset, level, `review ${seed}`);
    const before = process.cpuUsage();
    const { mistakes, best } = await reviewWith(inPlace, decisions);
    tally.seconds += process.cpuUsage(before).user / 1e6 / REVIEWS;
    tally.praised += Number(best !== undefined);
    tally.praiseExplained += Number(Boolean(best?.reason));
    for (const { index, better, reason, winPercent } of mistakes) {
      const gains = range(sized(8, 2)).map((again) =>
        retry(at(decisions, index), better, 1000 + again, sized(250_000, 1000)),
      );
      tally.named++;
      tally.explained += Number(reason !== null);
      tally.overturned += Number(estimate(gains.map((gain) => gain.worth)).mean <= 0);
      tally.claimed += winPercent;
      tally.found += 100 * estimate(gains.map((gain) => gain.won)).mean;
    }
  }
  console.log(
    preset,
    level,
    JSON.stringify({
      ...tally,
      claimed: tally.claimed / tally.named,
      found: tally.found / tally.named,
    }),
  );
}

for (const preset of sized(GAMES, GAMES.slice(0, 1))) {
  for (const level of ['normal', 'hard'] as const) await measure(preset, level);
}
