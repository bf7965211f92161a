import { en, type Words } from './en.ts';

export const LANGUAGES: readonly Words[] = [en];

/** The language for a Discord locale, or English. */
export const wordsFor = (locale: string | undefined): Words =>
  LANGUAGES.find((words) => locale !== undefined && words.locales.includes(locale)) ?? en;
