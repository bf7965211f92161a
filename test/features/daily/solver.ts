import { DAY_MS } from '../../../src/base/clock.ts';
import {
  closesAt,
  NO_ZONE,
  numberAt,
  opensAt,
} from '../../../src/features/daily/model/calendar.ts';
import { type Lay, nameOf } from '../../../src/features/daily/model/line.ts';
import { puzzleOf } from '../../../src/features/daily/model/puzzles.ts';
import type { Message, User } from '../../../src/playground/index.ts';
import type { Club } from '../../support/club.ts';

/** Someone who has opened a puzzle, and knows the answer. */
export async function atPuzzle(
  club: Club,
  user: User,
  where = club.channel,
  open = () => club.type(user, '/domino daily', where),
) {
  const opened = await open();
  const number = /#(\d+)/.exec(opened.content)?.[1] ?? today(club);
  const puzzle = await puzzleOf(Number(number));
  const screen = (): Message => club.standIn.current(opened)!;
  const press = (label: string | RegExp) => club.press(user, screen(), label);
  async function lay({ tile, on }: Lay) {
    await press(nameOf(tile).replace('-', '|'));
    const end = screen().buttons.find(({ custom_id }) => custom_id!.endsWith(`@${on}`));
    if (end) await press(end.custom_id!);
    return screen();
  }
  return {
    puzzle,
    screen,
    press,
    solve: () => lay(puzzle.answer),
    err: (index = 0) => lay(puzzle.mistakes[index]!.lay),
  };
}

export const solve = async (club: Club, user: User) => (await atPuzzle(club, user)).solve();

export const err = async (club: Club, user: User) => (await atPuzzle(club, user)).err();

export const untilMidnight = (club: Club) =>
  DAY_MS - (club.clock.now() - opensAt(NO_ZONE, today(club)));

export const untilClosing = (club: Club) => closesAt(NO_ZONE, today(club)) - club.clock.now();

export const today = (club: Club) => numberAt(NO_ZONE, club.clock.now());
