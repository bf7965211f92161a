import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HOUR_MS, SECOND_MS, steadyClock } from '../../../src/base/clock.ts';
import { openClub, sceneOf } from '../../support/club.ts';
import { onEachStore } from '../../support/each-store.ts';
import { ManualClock } from '../../support/manual-clock.ts';

// The host's clock steps in mid-turn, and Discord's does not. A turn here lasts two minutes.

const STEPS = [-HOUR_MS, -30 * SECOND_MS, 30 * SECOND_MS, HOUR_MS];

/** Steps `Date.now`, which is what the libraries read. */
function stepDate(ms: number) {
  const now = Date.now;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => now() + ms);
  onTestFinished(() => spy.mockRestore());
}

async function twentySecondsIntoATurn(redisUrl: string | undefined, errorMs = 0) {
  const real = new ManualClock();
  const startClock = () => steadyClock(real, () => real.now() + errorMs);
  const clock = startClock();
  const club = await openClub({ redisUrl, clock: real, bot: { clock } });
  await club.deal('rules:block hand:all target:0');
  await club.wait(20 * SECOND_MS);
  const laid = () => sceneOf(club.table()).board.length;
  return {
    club,
    step(ms: number) {
      errorMs += ms;
      stepDate(ms);
    },
    /** The next process reads the host's clock afresh. */
    restart: () => club.restart(0, { clock: startClock() }),
    /** Passes the time for which the turn must last, and then that in which it must run out. */
    async expectTimeLeft(leastMs: number, mostMs: number) {
      const before = laid();
      for (let ms = 0; ms < leastMs; ms += SECOND_MS) await club.wait(SECOND_MS);
      expect(laid()).toBe(before);
      for (let ms = leastMs; ms < mostMs; ms += SECOND_MS) await club.wait(SECOND_MS);
      expect(laid()).toBe(before + 1);
    },
    async expectPlayToGoOn() {
      const before = laid();
      await club.move(club.mover()!);
      expect(laid()).toBe(before + 1);
      await club.playOut();
    },
  };
}

onEachStore((redisUrl) => {
  describe.each(STEPS)('a step of %i ms', (ms) => {
    test('to a wrong time changes nothing', async () => {
      const scene = await twentySecondsIntoATurn(redisUrl());
      scene.step(ms);
      await scene.club.settle();
      await scene.expectTimeLeft(99 * SECOND_MS, 103 * SECOND_MS);
      await scene.expectPlayToGoOn();
    });

    test('to the right time charges nobody and stalls nothing', async () => {
      const scene = await twentySecondsIntoATurn(redisUrl(), -ms);
      scene.step(ms);
      await scene.club.settle();
      // After a leap the tokens count as expired, and a hand is fetched again.
      await scene.expectTimeLeft(99 * SECOND_MS, 108 * SECOND_MS);
      for (const user of [scene.club.ana, scene.club.ben])
        await scene.club.press(user, scene.club.table(), 'My hand');
      await scene.expectPlayToGoOn();
    });

    test('to the right time refuses no move that is made at once', async () => {
      const scene = await twentySecondsIntoATurn(redisUrl(), -ms);
      scene.step(ms);
      await scene.expectPlayToGoOn();
    });

    test('and then a restart charges nobody and stalls nothing', async () => {
      const scene = await twentySecondsIntoATurn(redisUrl());
      scene.step(ms);
      await scene.restart();
      await scene.expectTimeLeft(99 * SECOND_MS, 103 * SECOND_MS);
    });
  });
});

test.each(STEPS)('on the system’s own clock, play goes on through a step of %i ms', async (ms) => {
  const clock = Object.assign(new ManualClock(), { now: Date.now });
  const club = await openClub({ clock, bot: { clock: undefined } });
  await club.deal('rules:block hand:all');
  await club.move(club.mover()!);
  stepDate(ms);
  await club.move(club.mover()!);
  await club.move(club.mover()!);
  expect(sceneOf(club.table()).board).toHaveLength(3);
});
