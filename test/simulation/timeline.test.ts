import { expect, test } from 'vitest';
import { HOUR_MS } from '../../src/base/clock.ts';
import { Timeline } from './timeline.ts';

function repeatingEvery(ms: number) {
  const timeline = new Timeline();
  const repeat = () => timeline.after(ms, repeat);
  repeat();
  return timeline;
}

test.each([0, 5])('work that repeats every %i ms for ever fails the run', async (ms) => {
  await expect(repeatingEvery(ms).run(HOUR_MS)).rejects.toThrow('Broken: work settles');
});

test('work with pauses may take any number of steps', async () => {
  const timeline = repeatingEvery(100);
  await timeline.run(HOUR_MS);
  expect(timeline.steps).toBe(HOUR_MS / 100);
});
