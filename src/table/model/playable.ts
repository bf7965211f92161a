import type { GameChoice, House, PresetName } from '../../engine/index.ts';
import { HOUSE_RULES, without } from '../../engine/index.ts';
import { type Preferences, setUp } from './lobby.ts';
import type { Pace } from './table.ts';

/**
 * A game with as many of its house rules as can be played together on its clock. Saved settings
 * pass through this, so that they can never keep a table from opening.
 */
export function playable<Choice extends GameChoice & { readonly pace: Pace }>(
  game: Choice,
): Choice {
  const suits = (house: House): boolean => setUp({ ...game, house, level: 'normal' }, 0).ok;
  if (suits(game.house)) return game;
  // Starts again after each rule that is kept, since a rule can need one that comes after it.
  const grow = (kept: House): House => {
    const more = HOUSE_RULES.filter((rule) => rule in game.house && !(rule in kept))
      .map((rule) => ({ ...kept, [rule]: game.house[rule] }))
      .find(suits);
    return more ? grow(more) : kept;
  };
  return { ...game, house: grow({}) };
}

/** Keeps the house rules that suit another game. A target belongs to the game it was set for. */
export const switchGame = (from: Preferences, preset: PresetName): Preferences =>
  preset === from.preset
    ? from
    : playable({ ...from, preset, house: without(from.house, ['target']) });
