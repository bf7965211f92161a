import type { Words } from '../en/index.ts';

export const arrival: Words['arrival'] = {
  title: 'Domino ist da',
  rest: 'Unter **Start** gibt es Partien gegen den Computer, Lektionen und ein Tagesrätsel.',
  moderators:
    'Die Moderation wählt hier die Sprache und das übliche Spiel, alles Weitere unter **Start**.',
  home: 'Start',
  language: 'Sprache…',
  game: 'Standardspiel…',
};
