import type { Words } from '../en/index.ts';

export const arrival: Words['arrival'] = {
  title: 'O dominó chegou',
  rest: 'Em **Início** há partidas contra o computador, lições e o problema do dia.',
  moderators: 'A moderação escolhe aqui o idioma e o jogo da casa, e o resto em **Início**.',
  home: 'Início',
  language: 'Idioma…',
  game: 'Jogo da casa…',
};
