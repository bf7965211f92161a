import type { Words } from '../en/index.ts';
import { and, or, tiles } from './grammar.ts';

export const alt: Words['alt'] = {
  tile: (a, b) => (a === b ? `Doppel-${a}` : `${a} ${b}`),
  empty: 'Noch liegt kein Stein.',
  laid: (n, last) => `${tiles(n)} auf dem Tisch; zuletzt ${last}.`,
  ends: (ends) => `Offene Enden: ${and(ends)}.`,
  train: (label, owner, number) => `Zug ${label} (${owner}) mit ${number}`,
  hand: (held) => `Deine Steine: ${held.join(', ')}.`,
  playable: (held) => `Du kannst ${or(held)} anlegen.`,
};

export const story: Words['story'] = {
  madeBy: {
    forced: 'Automatik',
    clock: 'Zeit war um',
    computer: 'vom Computer',
    rules: 'automatisch',
  },
  madeForYou: 'für dich gespielt',
  passed: 'passt',
  drew: (n) => `zieht ${n}`,
  counts: (n) => `zählt ${n}`,
  partner: 'Partner',
  held: 'Steine',
  freeSides: (doubles) => `Freie Seiten an Paschen: ${doubles.join(', ')}.`,
  onTable: (laid) => `Auf dem Tisch: ${laid.join(', ')}.`,
};
