import { at } from '../../../base/list.ts';
import type { Round } from '../../../engine/round.ts';
import { type SeatView, seatView } from '../../../engine/view.ts';
import type { Person } from '../../../table/model/table.ts';
import { practiceRoster } from '../../../table/screens/position/position.ts';
import type { Roster } from '../../../table/screens/roster.ts';
import type { Words } from '../../../words/en/index.ts';
import type { Progress } from '../model/attempt.ts';
import { RULES, roundOf } from '../model/engine-round.ts';
import type { Puzzle } from '../model/generator.ts';
import { YOU } from '../model/line.ts';

/** One person at one puzzle: what each of its screens is made from. */
export interface PuzzleView {
  readonly words: Words;
  readonly puzzle: Puzzle;
  readonly progress: Progress;
  readonly now: number;
  /** The position, in an arbitrary one of its deals. */
  readonly round: Round;
  readonly view: SeatView;
  readonly roster: Roster;
}

export function puzzleView(
  words: Words,
  person: Person,
  puzzle: Puzzle,
  progress: Progress,
  now: number,
): PuzzleView {
  const round = roundOf(puzzle, at(puzzle.known.deals, 0));
  const view = seatView(RULES, round, YOU);
  return { words, puzzle, progress, now, round, view, roster: practiceRoster(words, view, person) };
}
