import type { Words } from '../en/index.ts';
import { and, or, tiles } from './grammar.ts';

export const alt: Words['alt'] = {
  tile: (a, b) => (a === b ? `doble ${a}` : `${a} ${b}`),
  empty: 'Aún no hay fichas en la mesa.',
  laid: (n, last) => `${tiles(n)} en la mesa; la última fue ${last}.`,
  ends: (ends) => `Puntas abiertas: ${and(ends)}.`,
  train: (label, owner, number) => `tren ${label} (${owner}) en ${number}`,
  hand: (held) => `Tus fichas: ${held.join(', ')}.`,
  playable: (held) => `Puedes jugar ${or(held)}.`,
};

export const story: Words['story'] = {
  madeBy: {
    forced: 'modo automático',
    clock: 'se acabó el tiempo',
    computer: 'por una máquina',
    rules: 'automático',
  },
  madeForYou: 'jugado en tu lugar',
  passed: 'pasa',
  drew: (n) => `roba ${n}`,
  counts: (n) => `vale ${n}`,
  partner: 'pareja',
  held: 'Fichas',
  freeSides: (doubles) => `Lados libres de los dobles: ${doubles.join(', ')}.`,
  onTable: (laid) => `En la mesa: ${laid.join(', ')}.`,
};
