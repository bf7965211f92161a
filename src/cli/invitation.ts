import type { Invitation } from '../playground/index.ts';
import { wordsFor } from '../words/languages.ts';
import { FEATURES } from './features.ts';

/** What the playground offers in an empty channel. */
export function invitationIn(locale: string): Invitation {
  const words = wordsFor(locale);
  const { playground } = words.anywhere;
  return {
    text: playground.invitation,
    starters: [
      ...FEATURES.flatMap((feature) => feature.starter?.(words) ?? []),
      { label: playground.openTable, line: '/domino start' },
    ],
  };
}
