import type { Words } from '../en/index.ts';

export const arrival: Words['arrival'] = {
  title: 'Llegó el dominó',
  rest: 'En **Inicio** hay partidas contra la máquina, lecciones y un reto diario.',
  moderators:
    'La moderación puede elegir aquí el idioma y el juego habitual, y lo demás en **Inicio**.',
  home: 'Inicio',
  language: 'Idioma…',
  game: 'Juego habitual…',
};
