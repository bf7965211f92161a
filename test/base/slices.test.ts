import { expect, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import { nextSlice, runInSlices } from '../../src/base/slices.ts';
import { movesOfSeat } from '../../src/features/review/model/decisions.ts';
import { recordOf, SAMPLE } from '../records/club.ts';

/** How many turns of the event loop pass while the work runs. */
async function turnsDuring(work) {
  let [turns, done] = [0, false];
  const count = () => done || setImmediate(() => count(turns++));
  count();
  await work();
  done = true;
  return turns;
}

test('slices of different jobs never share a turn of the event loop', async () => {
  const jobs = () => Promise.all(range(20).map(nextSlice));
  expect(await turnsDuring(jobs)).toBeGreaterThanOrEqual(20);
});

test('long work goes on until the event loop has had a turn', async () => {
  let hadTurn = false;
  setImmediate(() => {
    hadTurn = true;
  });
  function* work() {
    for (let step = 0; step < 1e8; step++) {
      if (hadTurn) return 'paused';
      yield;
    }
    return 'blocked';
  }
  expect(await runInSlices(work())).toBe('paused');
});

test('preparing a review lets the event loop turn at least once a round', async () => {
  expect(SAMPLE.log.length).toBeGreaterThan(2);
  const turns = await turnsDuring(() => movesOfSeat(recordOf(SAMPLE), 0));
  expect(turns).toBeGreaterThanOrEqual(SAMPLE.log.length);
});
