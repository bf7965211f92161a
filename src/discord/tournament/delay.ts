import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../base/clock.ts';
import { sum } from '../../base/list.ts';
import { LATEST_START_MS } from '../../club/tournament/schedule.ts';

const UNIT_MS: Record<string, number> = { d: DAY_MS, h: HOUR_MS, m: MINUTE_MS };
const PART = /(\d+) *(d(?:ays?)?|h(?:ours?)?|m(?:in(?:utes?|s)?)?)? */g;

/** Reads `45`, `2h`, `1h30` or `3 days 4h`. A number without a unit is minutes. */
export function parseDelay(typed: string): number | undefined {
  const text = typed.trim().toLowerCase();
  if (text.replace(PART, '') !== '') return undefined;
  const ms = sum(
    [...text.matchAll(PART)].map(
      ([, amount, unit = 'm']) => Number(amount) * (UNIT_MS[unit.charAt(0)] ?? 0),
    ),
  );
  return ms >= MINUTE_MS && ms <= LATEST_START_MS ? ms : undefined;
}
