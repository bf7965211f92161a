import { de } from './de.ts';
import { en, type Words } from './en.ts';
import { es } from './es.ts';
import { nl } from './nl.ts';

export const LANGUAGES: readonly Words[] = [en, de, nl, es];

/** The language for a Discord locale, or English. */
export const wordsFor = (locale: string | undefined): Words =>
  LANGUAGES.find((words) => locale !== undefined && words.locales.includes(locale)) ?? en;
