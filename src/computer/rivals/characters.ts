import type { Level } from '../level.ts';

/** The ladder, weakest first. These ids are stored, and are in posted buttons. */
export const RIVALS = ['bit', 'duo', 'echo', 'servo', 'radar', 'zenith'] as const;
export type Rival = (typeof RIVALS)[number];

/** It sits opposite someone who plays a game for pairs alone. */
export const PARTNER = 'tandem';

/** A computer's name and face. */
export type Character = Rival | typeof PARTNER;

/** From 1. */
export const rungOf = (rival: Rival): number => RIVALS.indexOf(rival) + 1;

/** The same in every language. */
export const nameOfCharacter = (character: Character): string =>
  character.charAt(0).toUpperCase() + character.slice(1);

/** At a table of each level: those nearest to that level come first. */
const BY_LEVEL: Record<Level, readonly Character[]> = {
  easy: ['bit', 'duo', 'echo', PARTNER, 'servo', 'radar', 'zenith'],
  normal: ['servo', 'echo', 'duo', PARTNER, 'radar', 'bit', 'zenith'],
  hard: ['radar', PARTNER, 'servo', 'echo', 'zenith', 'duo', 'bit'],
  master: ['zenith', 'radar', PARTNER, 'servo', 'echo', 'duo', 'bit'],
};

/** The character of the next computer to sit down. There are enough for a full table. */
export const freeCharacter = (
  level: Level,
  taken: readonly (Character | undefined)[],
): Character | undefined => BY_LEVEL[level].find((character) => !taken.includes(character));
