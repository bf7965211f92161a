import { nameOfCharacter, type Rival } from '../../../computer/index.ts';
import { type PresetName, without } from '../../../engine/index.ts';
import { type Button, button } from '../../../platform/discord/components.ts';
import type { Setup } from '../../../table/model/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { SOLO } from '../buttons.ts';
import { isShort } from '../model/game.ts';

/** The solo game that someone asks for. */
export interface SoloChoice {
  /** Unset: the server's own game, with its house rules. */
  readonly preset?: PresetName;
  /** Unset: the next on their ladder. */
  readonly rival?: Rival;
  /** The id of their game under way, if they have agreed to give it up. */
  readonly replaces?: string;
  /** The id of the match of which it is a rematch. */
  readonly repeats?: string;
  /** Unset: the game's own length. */
  readonly length?: 'short';
}

/** The id of a button that starts a solo game, or returns to the one under way. */
export const soloId = ({ preset, rival, replaces, repeats, length }: SoloChoice = {}): string =>
  SOLO.solo({ preset, rival, replaces, repeats, length });

/** How to ask for a solo game's rules again. Only the server's own game has house rules. */
export const presetToRepeat = ({ preset, house }: Setup): PresetName | undefined =>
  Object.keys(house).length === 0 ? preset : undefined;

/** The same for a rematch, which also keeps a short game short. */
export const gameToRepeat = (setup: Setup): SoloChoice =>
  isShort(setup) && 'rounds' in setup.house
    ? {
        preset: presetToRepeat({ ...setup, house: without(setup.house, ['rounds', 'target']) }),
        length: 'short',
      }
    : { preset: presetToRepeat(setup) };

export const playButton = (words: Words, choice: SoloChoice & { rival: Rival }): Button =>
  button(words.solo.play(nameOfCharacter(choice.rival)), soloId(choice), { style: 'green' });

export const rivalsButton = (words: Words, preset?: PresetName): Button =>
  button(words.buttons.rivals, SOLO.rivals({ preset }));
