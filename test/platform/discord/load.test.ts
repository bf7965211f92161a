import { expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { Load, MAX_REFUSING } from '../../../src/platform/discord/load.ts';
import { ManualClock } from '../../support/manual-clock.ts';

test('refusals that wait go newest first, and none is sent too late', async () => {
  const clock = new ManualClock();
  const load = new Load({ isBusy: false }, clock);
  const ends: (() => void)[] = [];
  for (const _ of range(MAX_REFUSING))
    load.refuse(clock.now(), () => new Promise((end) => ends.push(end)));
  const sent: string[] = [];
  const waiting = ['late', 'older', 'newer'].map((name) => {
    clock.advance(1000);
    return load.refuse(clock.now(), async () => sent.push(name));
  });
  ends[0]!();
  await Promise.all(waiting);
  expect(sent).toEqual(['newer', 'older']);
});
