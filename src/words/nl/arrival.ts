import type { Words } from '../en/index.ts';

export const arrival: Words['arrival'] = {
  title: 'Domino is er',
  rest: 'Onder **Start** vind je partijen tegen de computer, lessen en een dagpuzzel.',
  moderators: 'Moderators kiezen hier de taal en het vaste spel, en de rest onder **Start**.',
  home: 'Start',
  language: 'Taal…',
  game: 'Standaardspel…',
};
