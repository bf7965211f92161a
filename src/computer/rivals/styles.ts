import type { Move } from '../../engine/move.ts';
import type { SeatView } from '../../engine/view.ts';
import type { Level } from '../level.ts';
import type { Thinker } from '../thinker.ts';
import type { Character } from './characters.ts';
import { HABITS } from './habits.ts';

type Habit = keyof typeof HABITS;

/** A way of playing. */
export type Style = Level | Habit;

/** How each character plays in a solo game. At other tables all play the table's level. */
export const STYLE_OF = {
  bit: 'easy',
  duo: 'doubles',
  echo: 'long-suit',
  servo: 'normal',
  radar: 'hard',
  zenith: 'master',
  tandem: 'hard',
} as const satisfies Record<Character, Style>;

const isHabit = (style: Style): style is Habit => style in HABITS;

/** The strongest level that is no stronger than a style. */
export const levelOf = (style: Style): Level => (isHabit(style) ? 'easy' : style);

/** A habit looks at one position, so it needs no thread. */
export const chooseInStyle = async (
  thinker: Thinker,
  view: SeatView,
  style: Style,
): Promise<Move> => (isHabit(style) ? HABITS[style](view) : thinker.choose(view, style));
