import { expect, test } from 'vitest';
import { range, sum } from '../../src/base/list.ts';
import { Random } from '../../src/computer/random.ts';
import { screen } from '../../src/computer/review/judge.ts';
import { reviewWith } from '../../src/computer/review/review.ts';
import { doJob, type Job, type Runner } from '../../src/computer/worker/jobs.ts';
import { DRAW, makeMove, parseMove } from '../../src/engine/move.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { randomRound, rulesOf, scene } from '../support/games.ts';
import { viewOf } from './positions.ts';

const inPlace: Runner = async (job) => doJob(job);

const decision = (rules: Rules, setting: Parameters<typeof scene>[1], move: string) => ({
  view: viewOf(rules, scene(rules, setting)),
  move: parseMove(move)!,
});

const fives = rulesOf('all-fives');
const fifteenOnOffer = { hands: ['6-3 5-4 2-1 1-0', '6-6 6-5 3-1 4-0'], moves: '6-3' };
const forced = decision(fives, { hands: ['6-3 5-4', '6-6 4-0'], moves: '6-3' }, '6-6@6-3');
const missed = decision(fives, fifteenOnOffer, '6-5@6-3');
const taken = decision(fives, fifteenOnOffer, '6-6@6-3');

test('a missed score is named with the better move and its worth, the same each time', async () => {
  const review = await reviewWith(inPlace, [forced, taken, missed]);
  expect(review).toMatchObject({ choices: 2, judged: 2, mistakes: [{ index: 2 }] });
  const [mistake] = review.mistakes;
  expect(makeMove(mistake!.better)).toBe('6-6@6-3');
  expect(mistake!.points).toBeGreaterThan(10);
  expect(mistake!.winPercent).toBeGreaterThan(10);
  expect(await reviewWith(inPlace, [forced, taken, missed])).toEqual(review);
});

test('the mistake and the best move each get their reason', async () => {
  const { mistakes, best } = await reviewWith(inPlace, [forced, taken, missed]);
  const reason = { kind: 'scores', figure: 15 };
  expect(mistakes).toMatchObject([{ index: 2, reason }]);
  expect(best).toMatchObject({ index: 1, reason });
  expect(best!.points).toBeGreaterThan(10);
});

test('a draw is never the better move, but a needless one is a mistake', async () => {
  const classic = rulesOf('classic');
  const decisions = range(6)
    .flatMap((seed) => randomRound(classic, 2, seed, (moves) => moves.slice(0, 1)).slice(0, -1))
    .map((round) => viewOf(classic, round))
    .map((view) => ({ view, move: view.moves[0]! }));
  const mayDraw = decisions.filter(
    ({ view }) => view.moves.length > 1 && view.moves.includes(DRAW),
  );
  const others = mayDraw.flatMap((each) => screen(each, 2000)?.other.kind ?? []);
  expect(others.length).toBeGreaterThan(10);
  expect(others).not.toContain('draw');

  const couldGoOut = decision(classic, { hands: ['6-3 5-4', '6-6'], moves: '6-3' }, 'draw');
  const { mistakes } = await reviewWith(inPlace, [couldGoOut]);
  expect(mistakes.map(({ better }) => makeMove(better))).toEqual(['6-6@6-3']);
});

test('nothing is said of moves that are worth the same', async () => {
  // Only rounds are counted and blocks are void, so with ends that never score 2 and 1 are mirror images.
  const rules = { ...rulesOf('block', { award: 'one' }), blockWinner: 'nobody' as const };
  const even = decision(rules, { hands: ['6-6 5-5 4-4', '6-2 6-1 3-0'], moves: '6-6' }, '6-1@6-6');
  const other = { ...even, move: parseMove('6-2@6-6')! };
  expect(await reviewWith(inPlace, [even, other])).toEqual({ choices: 2, judged: 2, mistakes: [] });
});

test('a player who never had a choice gets an empty review', async () => {
  expect(await reviewWith(inPlace, [forced])).toEqual({ choices: 0, judged: 0, mistakes: [] });
});

/** A judge that suspects every move, and whose retries give the true gain plus loud noise. */
function noisyJudge(gain: number, random: Random, jobs: Job[] = [], explains = () => true): Runner {
  const noise = () => (sum(range(12).map(() => random.fraction())) - 6) / 5;
  return (async (job: Job) => {
    jobs.push(job);
    if (job.name === 'screen') {
      const reason = explains() ? { kind: 'scores', figure: 15 } : null;
      return { other: taken.move, worth: 1 + noise(), reason };
    }
    const worth = gain + noise();
    return { worth, won: worth, points: worth };
  }) as Runner;
}

test('pure noise raises an alarm in about one review in a hundred', async () => {
  const judge = noisyJudge(0, new Random(1));
  let alarms = 0;
  for (const _ of range(500)) {
    const { mistakes } = await reviewWith(judge, Array(8).fill(missed));
    if (mistakes.length > 0) alarms++;
  }
  expect(alarms).toBeGreaterThan(0);
  expect(alarms).toBeLessThan(12);
});

test('a mistake without a reason is shown only alone, and only if none has one', async () => {
  const reasonsWhen = async (...explained: boolean[]) => {
    const judge = noisyJudge(0.5, new Random(3), [], () => explained.shift()!);
    const { mistakes } = await reviewWith(judge, Array(explained.length).fill(missed));
    return mistakes.map(({ reason }) => reason?.kind);
  };
  expect(await reasonsWhen(false, true, false, true)).toEqual(['scores', 'scores']);
  expect(await reasonsWhen(false, false, false)).toEqual([undefined]);
});

test('a very long match costs no more than a long one, and three mistakes are shown', async () => {
  const effortFor = async (length: number) => {
    const jobs: Job[] = [];
    const review = await reviewWith(
      noisyJudge(0.5, new Random(2), jobs),
      Array(length).fill(missed),
    );
    expect(review).toMatchObject({ choices: length, judged: Math.min(length, 400) });
    expect(review.mistakes).toHaveLength(3);
    // The screening's inflated figure, about 100, is not the one reported.
    expect(review.mistakes[0]!.winPercent).toBeLessThan(70);
    return sum(jobs.map((job) => job.input.at(-1) as number));
  };
  expect(await effortFor(2000)).toBeCloseTo(await effortFor(200));
});
