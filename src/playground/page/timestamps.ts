import { h } from './dom.ts';

const STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
] as const;

function relative(ms: number, locale: string): string {
  const seconds = Math.round((ms - Date.now()) / 1000);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

/** A time in one of Discord's styles; `R` is relative, and `tick` keeps it so. */
export function timestamp(ms: number, style: string, lang: string): HTMLTimeElement {
  const date = new Date(ms);
  const text = style === 'R' ? relative(ms, lang) : date.toLocaleString(lang, STYLES[style]);
  return h('time', { className: `style-${style}`, dateTime: date.toISOString(), lang }, text);
}

export function tick(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.style-R')) {
    const text = relative(Date.parse(time.dateTime), time.lang);
    if (time.textContent !== text) time.textContent = text;
  }
}
