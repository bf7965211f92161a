import type { Invitation } from '../playground/index.ts';
import { wordsFor } from '../words/languages.ts';
import { FEATURES } from './features.ts';

/** What the playground offers in an empty channel. */
export function invitationIn(locale: string): Invitation {
  const words = wordsFor(locale);
  const { solo } = words;
  return {
    text: solo.invitation,
    starters: [
      ...FEATURES.flatMap((feature) => feature.starter?.(words) ?? []),
      { label: solo.withFriends, line: '/domino start' },
    ],
  };
}
