import type { Words } from '../en/index.ts';
import { and, or, tiles } from './grammar.ts';

export const alt: Words['alt'] = {
  tile: (a, b) => (a === b ? `dubbel ${a}` : `${a} ${b}`),
  empty: 'Er ligt nog geen steen.',
  laid: (n, last) => `${tiles(n)} op tafel; de laatste was ${last}.`,
  ends: (ends) => `Open uiteinden: ${and(ends)}.`,
  train: (label, owner, number) => `trein ${label} (${owner}) op ${number}`,
  hand: (held) => `Je stenen: ${held.join(', ')}.`,
  playable: (held) => `Je kunt ${or(held)} aanleggen.`,
};

export const story: Words['story'] = {
  madeBy: {
    forced: 'automatisch spel',
    clock: 'tijd was om',
    computer: 'door een computer',
    rules: 'vanzelf',
  },
  madeForYou: 'voor jou gespeeld',
  passed: 'past',
  drew: (n) => `koopt ${n}`,
  counts: (n) => `telt ${n}`,
  partner: 'maat',
  held: 'Stenen',
  freeSides: (doubles) => `Vrije kanten van dubbelen: ${doubles.join(', ')}.`,
  onTable: (laid) => `Op tafel: ${laid.join(', ')}.`,
};
