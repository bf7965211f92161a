import { DAY_MS } from '../../base/clock.ts';
import { range } from '../../base/list.ts';
import { momentAt, wallDate, type Zone } from '../../base/time-zone.ts';
import { folded } from '../../bot/index.ts';
import { LANGUAGES } from '../../words/languages.ts';

/** An optional day, and then `20:00`, `8pm` or `8:30 pm`. */
const DAY_AND_TIME = /^(?:(.+?),? )??(\d\d?)(?::([0-5]\d))? ?(?:([ap])\.?m\.?)?$/;
const FILLER = /\b(on|at|el|a las?|as|am(?= \p{L})|um|op|om) | (uhr|uur)$/gu;
const SHORTEST_NAME = 3;

/** What a date is called in each of the bot's languages, when it is so many days ahead. */
const namesOf = (date: number, ahead: number): string[] =>
  LANGUAGES.flatMap(({ locales }) => [
    new Date(date).toLocaleDateString(locales[0], { weekday: 'long', timeZone: 'UTC' }),
    ...(ahead <= 1
      ? [new Intl.RelativeTimeFormat(locales[0], { numeric: 'auto' }).format(ahead, 'day')]
      : []),
  ]).map(folded);

/** The wall dates that a typed day can mean, earliest first. */
function datesOf(day: string | undefined, today: number): number[] {
  if (day === undefined) return [today, today + DAY_MS];
  if (/^\d{4}-\d\d-\d\d$/.test(day))
    return [Date.parse(day)].filter((date) => new Date(date).toJSON()?.startsWith(day));
  if (day.length < SHORTEST_NAME) return [];
  return range(8)
    .map((ahead) => today + ahead * DAY_MS)
    .filter((date, ahead) => namesOf(date, ahead).some((name) => name.startsWith(day)));
}

/** The next moment at which a zone's clocks show `20:00`, `fri 8pm` or `2030-01-31 20:00`. */
export function parseStartTime(typed: string, now: number, zone: Zone): number | undefined {
  const [, day, hour, minute, half] =
    DAY_AND_TIME.exec(folded(typed).trim().replace(FILLER, '')) ?? [];
  // A bare number is a wait in minutes.
  if (!(minute || half) || Number(hour) > (half ? 12 : 23)) return undefined;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  return datesOf(day, wallDate(now, zone))
    .map((date) => momentAt(new Date(date).setUTCHours(hours, Number(minute ?? 0)), zone))
    .find((time) => time > now);
}
