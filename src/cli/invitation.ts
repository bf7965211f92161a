import type { Invitation } from '../playground/index.ts';

/** What the playground offers in an empty channel. */
export const INVITATION: Invitation = {
  text: 'Dominoes, on your own or with friends.',
  starters: [
    { label: 'Play a rival', line: '/domino solo' },
    { label: 'Open a table', line: '/domino start' },
  ],
};
