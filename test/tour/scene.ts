import type { Words } from '../../src/words/en/index.ts';
import type { Club, ClubOptions } from '../support/club.ts';

/**
 * Brings screens about. All in the club speak the language of `words`, so a scene presses
 * `words.buttons.join`, or a custom id. Commands are typed in English, and `player:Ben` finds Ben,
 * though everyone is shown by a long nickname. Every message that appears is measured.
 */
export type Play = (club: Club, words: Words) => Promise<unknown>;

export type Scene = Play | { options: ClubOptions; play: Play };

/** The default export of each file in `scenes/`. */
export type Scenes = Record<string, Scene>;
