import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { sum } from '../../base/list.ts';
import type { Zone } from '../../base/time-zone.ts';
import { LATEST_START_MS, WEEK_MS } from './model/schedule.ts';
import { parseStartTime } from './start-time.ts';

/** In each of the bot's languages. No unit means minutes. */
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(m|mins?|minut(e[ns]?|os?)|minuut)?$/, MINUTE_MS],
  [/^(hs?|hrs?|hours?|horas?|std|stunden?|u|uur|uren)$/, HOUR_MS],
  [/^(d|days?|d[ií]as?|tag(en?)?|dag(en)?)$/, DAY_MS],
  [/^(w|wks?|weeks?|semanas?|wochen?|weken)$/, WEEK_MS],
];
const PART = /(\d+(?:[.,]\d+)?) *(\p{L}*)\.?[ ,]*/gu;
const FILLER = /\b(in|en|em|dentro de|daqui a|over|and|y|e|und) /g;
const ONE = /^an? /;
/** Discord's own way to write a moment. */
const TIMESTAMP = /^<t:(\d+)(?::[a-z])?>$/;

function waitOf(text: string, now: number): number {
  const [, seconds] = TIMESTAMP.exec(text) ?? [];
  if (seconds) return Number(seconds) * SECOND_MS - now;
  if (text.replace(PART, '') !== '') return Number.NaN;
  const parts = [...text.matchAll(PART)].map(([, amount = '', unit = '']) => {
    const [, unitMs = Number.NaN] = UNITS.find(([names]) => names.test(unit)) ?? [];
    return { amount: Number(amount.replace(',', '.')), unit, unitMs };
  });
  // A bare number is minutes only alone or after hours: `1d12` and `20 30` mean something else.
  const isUnclear = parts
    .slice(1)
    .some(({ unit }, before) => !unit && parts[before]?.unitMs !== HOUR_MS);
  return isUnclear
    ? Number.NaN
    : sum(parts.map(({ amount, unitMs }) => Math.round(amount * unitMs)));
}

/** Reads `45`, `1h30`, `3 days 4h`, `fri 20:00` or a timestamp. Undefined if it is too soon or too late. */
export function parseDelay(typed: string, now: number, zone: Zone): number | undefined {
  const start = parseStartTime(typed, now, zone);
  const ms = start
    ? start - now
    : waitOf(typed.trim().toLowerCase().replace(FILLER, '').replace(ONE, '1 '), now);
  return ms >= MINUTE_MS && ms <= LATEST_START_MS ? ms : undefined;
}
