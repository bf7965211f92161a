import type { Invitation } from '../playground/index.ts';
import { wordsFor } from '../words/languages.ts';

/** What the playground offers in an empty channel. */
export function invitationIn(locale: string): Invitation {
  const { solo } = wordsFor(locale);
  return {
    text: solo.invitation,
    starters: [
      { label: solo.start, line: '/domino solo' },
      { label: solo.withFriends, line: '/domino start' },
    ],
  };
}
