import { isPlay, type Move, type SeatView } from '../../engine/index.ts';
import type { Level } from '../level.ts';
import { PLAYERS, type Player } from '../players.ts';
import type { Thinker } from '../thinker.ts';
import type { Character } from './characters.ts';
import { HABITS } from './habits.ts';

type Habit = keyof typeof HABITS;

/** A way of playing. `half-search` lays its tiles as `normal` and as `hard` in turn. */
export type Style = Level | Habit | 'half-search';

/**
 * How each character plays in a solo game. At other tables all play the table's level. No rival plays
 * `hard` itself, since in many games `master` plays just the same.
 */
export const STYLE_OF = {
  bit: 'easy',
  duo: 'doubles',
  echo: 'long-suit',
  servo: 'normal',
  radar: 'half-search',
  zenith: 'master',
  tandem: 'hard',
} as const satisfies Record<Character, Style>;

function halfSearchLevel({ history, seat }: SeatView): Level {
  const laid = history.filter((move) => move.seat === seat && isPlay(move));
  return laid.length % 2 === 0 ? 'normal' : 'hard';
}

/** The styles that are no level, for the arena. */
export const STYLED_PLAYERS = {
  ...HABITS,
  'half-search': (view) => PLAYERS[halfSearchLevel(view)](view),
} satisfies Record<Exclude<Style, Level>, Player>;

const isHabit = (style: Style): style is Habit => style in HABITS;

/** The strongest level that is no stronger than a style. */
export function levelOf(style: Style): Level {
  if (isHabit(style)) return 'easy';
  return style === 'half-search' ? 'normal' : style;
}

/** A habit looks at one position, so it needs no thread. */
export async function chooseInStyle(thinker: Thinker, view: SeatView, style: Style): Promise<Move> {
  if (isHabit(style)) return HABITS[style](view);
  return thinker.choose(view, style === 'half-search' ? halfSearchLevel(view) : style);
}
