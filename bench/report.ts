import { IS_SMOKE_TEST } from './smoke.ts';

/** Prints a figure beside its target. A miss fails the run, unless it is a smoke test. */
export function report(
  name: string,
  value: number,
  target: { most?: number; least?: number } = {},
): void {
  const { most = Infinity, least = -Infinity } = target;
  const met = value <= most && value >= least;
  const bound = Object.entries(target).map(([side, limit]) => `at ${side} ${limit}`);
  const verdict = bound.length > 0 ? `  (${bound.join(', ')}: ${met ? 'met' : 'MISSED'})` : '';
  console.log(`${name}: ${Number(value.toPrecision(3))}${verdict}`);
  if (!met && !IS_SMOKE_TEST) process.exitCode = 1;
}
