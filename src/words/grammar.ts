import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../base/clock.ts';

interface Grammar {
  /** A number with its noun: `count(2, 'tile', 'tiles')` is "2 tiles". */
  count(amount: number, one: string, other: string): string;
  /** The form that goes with a number, without the number. */
  agree(amount: number, one: string, other: string): string;
  and(items: readonly (string | number)[]): string;
  or(items: readonly (string | number)[]): string;
  span(ms: number): string;
}

export function grammarOf(locale: string): Grammar {
  const plurals = new Intl.PluralRules(locale);
  const all = new Intl.ListFormat(locale, { type: 'conjunction' });
  const any = new Intl.ListFormat(locale, { type: 'disjunction' });
  const unit = (name: string): Intl.NumberFormat =>
    new Intl.NumberFormat(locale, { style: 'unit', unit: name, unitDisplay: 'long' });
  const [hours, minutes, seconds] = [unit('hour'), unit('minute'), unit('second')];
  const agree: Grammar['agree'] = (amount, one, other) =>
    plurals.select(amount) === 'one' ? one : other;
  return {
    agree,
    count: (amount, one, other) => `${amount} ${agree(amount, one, other)}`,
    and: (items) => all.format(items.map(String)),
    or: (items) => any.format(items.map(String)),
    span(ms) {
      if (ms >= HOUR_MS) return hours.format(ms / HOUR_MS);
      return ms >= MINUTE_MS ? minutes.format(ms / MINUTE_MS) : seconds.format(ms / SECOND_MS);
    },
  };
}
