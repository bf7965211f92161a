import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, steadyClock } from '../../src/base/clock.ts';
import { ManualClock } from '../support/manual-clock.ts';

/** `real` is the right time, and the host's clock is off by `host.errorMs`. */
function started(errorMs = 0) {
  const real = new ManualClock();
  const host = { errorMs };
  const clock = steadyClock(real, () => real.now() + host.errorMs);
  return { real, host, clock, error: () => clock.now() - real.now() };
}

test.each([-HOUR_MS, -30_000, 30_000, HOUR_MS])(
  'a step of %i ms to a wrong time is ignored',
  (ms) => {
    const { real, host, clock, error } = started();
    host.errorMs = ms;
    real.advance(MINUTE_MS);
    clock.correct(real.now());
    expect(error()).toBe(0);
  },
);

test('a clock that started behind leaps once the host agrees with Discord', () => {
  const { real, host, clock, error } = started(-DAY_MS);
  clock.correct(real.now());
  expect(error()).toBe(-DAY_MS);
  host.errorMs = 0;
  clock.correct(real.now() - 200);
  expect(error()).toBe(0);
});

test('a clock that started ahead runs a twentieth slower until it is right', () => {
  const { real, host, clock, error } = started(30 * SECOND_MS);
  host.errorMs = 0;
  const errors = [0, 5, 5, 5].map((minutes) => {
    real.advance(minutes * MINUTE_MS);
    clock.correct(real.now());
    return error();
  });
  expect(errors).toEqual([30 * SECOND_MS, 15 * SECOND_MS, 0, 0]);
});

test.each([
  [-HOUR_MS, 0],
  [HOUR_MS, HOUR_MS],
  [DAY_MS, 0],
])('a stored time that is %i ms ahead moves the clock by %i', (ahead, moved) => {
  const { real, clock, error } = started();
  clock.resumeFrom(real.now() + ahead);
  expect(error()).toBe(moved);
});

test('no steps and corrections make the clock go back or stand still', () => {
  const error = fc.constantFrom(0, -HOUR_MS, -30_000, -2000, 2000, 30_000, HOUR_MS);
  const events = fc.array(fc.tuple(error, fc.nat(HOUR_MS)), { minLength: 1 });
  fc.assert(
    fc.property(error, events, (first, steps) => {
      const { real, host, clock } = started(first);
      for (const [errorMs, passedMs] of steps) {
        const before = clock.now();
        host.errorMs = errorMs;
        clock.correct(real.now());
        real.advance(passedMs);
        expect(clock.now() - before).toBeGreaterThanOrEqual(0.95 * passedMs - 1);
      }
    }),
  );
});

test('the host’s clock is read only where a step does no harm', () => {
  const readers = ['src', 'commands']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file}`))
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts') && !file.startsWith('src/playground/'))
    .filter((file) => /Date\.now|new Date\(\)/.test(readFileSync(file, 'utf8')));
  expect(readers.sort()).toEqual([
    'src/base/clock.ts',
    'src/cli/discord-problems.ts',
    'src/platform/discord/gateway/connection.ts',
  ]);
});
