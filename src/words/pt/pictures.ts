import type { Words } from '../en/index.ts';
import { and, or, tiles } from './grammar.ts';

export const alt: Words['alt'] = {
  tile: (a, b) => (a === b ? `carroça de ${a}` : `${a} ${b}`),
  empty: 'Nenhuma pedra na mesa.',
  laid: (n, last) => `${tiles(n)} na mesa; a última foi ${last}.`,
  ends: (ends) => `Pontas: ${and(ends)}.`,
  train: (label, owner, number) => `trem ${label} (${owner}) em ${number}`,
  hand: (held) => `Suas pedras: ${held.join(', ')}.`,
  playable: (held) => `Você pode jogar ${or(held)}.`,
};

export const story: Words['story'] = {
  madeBy: {
    forced: 'modo automático',
    clock: 'o tempo acabou',
    computer: 'pelo computador',
    rules: 'automático',
  },
  madeForYou: 'jogado no seu lugar',
  passed: 'passou',
  drew: (n) => `comprou ${n}`,
  counts: (n) => `vale ${n}`,
  partner: 'sua dupla',
  held: 'Pedras',
  freeSides: (doubles) => `Lados livres das carroças: ${doubles.join(', ')}.`,
  onTable: (laid) => `Na mesa: ${laid.join(', ')}.`,
};
