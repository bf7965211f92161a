import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../src/base/list.ts';
import { candidatesOf } from '../../src/computer/candidates.ts';
import { PLAYERS } from '../../src/computer/players.ts';
import { FULL_EFFORT } from '../../src/computer/search/search.ts';
import {
  REST_MS,
  SEARCHES_PER_JOB,
  startThinker,
  type ThinkerOptions,
} from '../../src/computer/start-thinker.ts';
import type { Thinker } from '../../src/computer/thinker.ts';
import type { Job } from '../../src/computer/worker/jobs.ts';
import { HUNG_AFTER_MS, spawnWorker } from '../../src/computer/worker/thread.ts';
import { sameMove } from '../../src/engine/move.ts';
import { rulesOf } from '../support/games.ts';
import { randomRounds, viewOf } from './positions.ts';

const rules = rulesOf('block');
const positions = randomRounds(rules, 2, 3, 3).flatMap((round) => round.slice(3, -1));
// A position in which a search's move can be told from the fallback's.
const view = positions
  .map((round) => viewOf(rules, round))
  .find(
    (seen) => candidatesOf(seen).length > 1 && !sameMove(PLAYERS.hard(seen), PLAYERS.normal(seen)),
  )!;
const searched = PLAYERS.hard(view);
const unsearched = PLAYERS.normal(view);
const decisions = [{ view, move: unsearched }];

const workerThat = (script: string) => () =>
  new Worker(
    `const port = require('node:worker_threads').parentPort; port.on('message', () => { ${script} });`,
    { eval: true },
  );
const answering = (answer: unknown) => workerThat(`port.postMessage(${JSON.stringify(answer)})`);

/** A worker whose jobs can be seen. */
const watched = (spawn: () => Worker, jobs: Job[]) => () => {
  const worker = spawn();
  const post = worker.postMessage.bind(worker);
  worker.postMessage = (job: Job) => {
    jobs.push(job);
    post(job);
  };
  return worker;
};

let thinker: Thinker;
let errors: unknown[];
const start = (spawn: ThinkerOptions['spawn']) => {
  thinker = startThinker({ spawn, onError: (error) => errors.push(error) });
};

beforeEach(() => {
  errors = [];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});

afterEach(async () => {
  await thinker.close();
  vi.useRealTimers();
});

test('the thread makes the same move as the arena, and lets a move go ahead of a review', async () => {
  const jobs: Job[] = [];
  start(watched(spawnWorker, jobs));
  const review = thinker.review([...decisions, ...decisions]);
  await setImmediate();
  const moves = await Promise.all([thinker.choose(view, 'hard'), thinker.choose(view, 'hard')]);

  expect(moves).toEqual([searched, searched]);
  expect(await review).toMatchObject({ judged: 2 });
  expect(jobs.slice(0, 3).map((job) => job.name)).toEqual(['screen', 'hard', 'hard']);
  expect(jobs[1]!.input[1]).toBe(FULL_EFFORT);
  expect(errors).toEqual([]);
});

test('no thread is started for the lower levels or for a forced move', async () => {
  const spawn = vi.fn(spawnWorker);
  start(spawn);
  expect(await thinker.choose(view, 'normal')).toEqual(unsearched);
  expect(await thinker.choose(view, 'easy')).toEqual(PLAYERS.easy(view));
  expect(await thinker.choose({ ...view, moves: [searched] }, 'hard')).toEqual(searched);
  expect(spawn).not.toHaveBeenCalled();
});

test('a crowd waits for searches at full strength, and a review still gets its share', async () => {
  const jobs: Job[] = [];
  start(watched(answering(searched), jobs));
  const moves = Promise.all(range(200).map(() => thinker.choose(view, 'master')));
  const review = thinker.review(decisions);
  vi.advanceTimersByTime(HUNG_AFTER_MS - 1);

  expect(await moves).toEqual(range(200).map(() => searched));
  const searches = jobs.filter(({ name }) => name === 'master');
  expect(searches.map((job) => job.input[1])).toEqual(range(200).map(() => FULL_EFFORT));
  expect(jobs.findIndex(({ name }) => name === 'screen')).toBe(SEARCHES_PER_JOB);
  await review;
});

test.each([
  ['throws', 'throw new Error("Broken")'],
  ['exits', 'process.exit(3)'],
])('when the thread %s, play goes on and a new one takes over after a rest', async (_, script) => {
  const spawn = vi.fn(answering(searched)).mockImplementationOnce(workerThat(script));
  start(spawn);
  expect(await thinker.choose(view, 'hard')).toEqual(unsearched);
  expect(await thinker.choose(view, 'hard')).toEqual(unsearched);
  expect(errors).toHaveLength(1);

  await vi.advanceTimersByTimeAsync(REST_MS);
  expect(await thinker.choose(view, 'hard')).toEqual(searched);
  expect(spawn).toHaveBeenCalledTimes(2);
});

test('when the thread hangs, every move still comes, and it is replaced', async () => {
  start(vi.fn(answering(searched)).mockImplementationOnce(workerThat('for (;;);')));
  const moves: unknown[] = [];
  for (const _ of range(3)) void thinker.choose(view, 'hard').then((move) => moves.push(move));
  await vi.advanceTimersByTimeAsync(HUNG_AFTER_MS);
  await vi.waitFor(() => expect(moves).toEqual([unsearched, unsearched, unsearched]));

  await vi.advanceTimersByTimeAsync(REST_MS);
  expect(String(errors)).toContain('hung');
  expect(await thinker.choose(view, 'hard')).toEqual(searched);
});

test('an illegal answer is not played', async () => {
  start(answering({ kind: 'pass' }));
  expect(await thinker.choose(view, 'hard')).toEqual(unsearched);
});

test('a thread that cannot be started costs only the search', async () => {
  start(() => {
    throw new Error('No threads left');
  });
  expect(await thinker.choose(view, 'hard')).toEqual(unsearched);
  expect(await thinker.review(decisions)).toBeNull();
  expect(errors).toHaveLength(1);
});

test('closing settles all that waits', async () => {
  const spawn = vi.fn(workerThat(''));
  start(spawn);
  const waiting = range(2).map(() => thinker.review(decisions));
  const move = thinker.choose(view, 'hard');

  await thinker.close();
  expect(await Promise.all(waiting)).toEqual([null, null]);
  expect(await move).toEqual(unsearched);
  expect(await thinker.choose(view, 'hard')).toEqual(unsearched);
  expect(spawn).toHaveBeenCalledTimes(1);
  expect(errors).toEqual([]);
});
