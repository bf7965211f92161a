import { RIVALS } from '../../computer/index.ts';
import { PRESET_NAMES } from '../../engine/index.ts';
import { arg, declareButtons } from '../../platform/discord/buttons.ts';

const preset = arg.oneOf(PRESET_NAMES).optional();

export const SOLO = declareButtons({
  solo: {
    preset,
    rival: arg.oneOf(RIVALS).optional(),
    replaces: arg.text.optional(),
    repeats: arg.text.optional(),
    length: arg.oneOf(['short']).optional(),
  },
  rivals: { preset },
  /** The menu of games beneath the rivals. */
  rivalsAt: {},
  hint: { table: arg.text },
});
