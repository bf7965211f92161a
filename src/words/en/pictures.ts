import { and, or, tiles } from './grammar.ts';

/** What a screen reader says in place of a picture. */
export const alt = {
  tile: (a: number, b: number): string => (a === b ? `double ${a}` : `${a} ${b}`),
  empty: 'No tile has been laid.',
  laid: (n: number, last: string): string => `${tiles(n)} on the table; the last was ${last}.`,
  ends: (ends: readonly string[]): string => `Open ends: ${and(ends)}.`,
  train: (label: string, owner: string, number: number): string =>
    `train ${label} (${owner}) on ${number}`,
  hand: (held: readonly string[]): string => `Your tiles: ${held.join(', ')}.`,
  playable: (held: readonly string[]): string => `You can play ${or(held)}.`,
};

/** A hand's account of the moves, and of the table when it has no picture. */
export const story = {
  madeBy: {
    forced: 'auto-play',
    clock: 'time ran out',
    computer: 'by a computer',
    rules: 'automatic',
  },
  madeForYou: 'made for you',
  passed: 'passed',
  drew: (n: number): string => `drew ${n}`,
  counts: (n: number): string => `counts ${n}`,
  partner: 'partner',
  held: 'Tiles held',
  freeSides: (doubles: readonly string[]): string =>
    `Free sides of doubles: ${doubles.join(', ')}.`,
  onTable: (laid: readonly string[]): string => `On the table: ${laid.join(', ')}.`,
};
