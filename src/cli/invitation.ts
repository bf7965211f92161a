import type { Invitation } from '../playground/index.ts';
import { wordsFor } from '../words/languages.ts';

/** What the playground offers in an empty channel. */
export function invitationIn(locale: string): Invitation {
  const { solo, learn, daily } = wordsFor(locale);
  return {
    text: solo.invitation,
    starters: [
      { label: learn.start, line: '/domino learn' },
      { label: solo.start, line: '/domino solo' },
      { label: daily.buttons.today, line: '/domino daily' },
      { label: solo.withFriends, line: '/domino start' },
    ],
  };
}
