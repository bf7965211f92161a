import { at } from '../../../base/list.ts';
import {
  freshPassesOf,
  highFirst,
  type Round,
  type SeatView,
  seatView,
  unseenBy,
} from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { type Button, button, row } from '../../../platform/discord/components.ts';
import { bold, code, lines, sentences, small } from '../../../platform/discord/text.ts';
import type { Person } from '../../../table/model/index.ts';
import type { Look, Roster } from '../../../table/screens/index.ts';
import { positionMessage, practiceRoster } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { tileText } from '../../../words/story.ts';
import { answerId, DAILY, dailyButton, moveId } from '../buttons.ts';
import { closesAt, numberAt, weekdayOf } from '../model/calendar.ts';
import { dayOf, type Progress, streakOn } from '../model/days.ts';
import { RULES, roundOf } from '../model/engine-round.ts';
import { GRADES, type Puzzle } from '../model/generator.ts';
import { YOU } from '../model/line.ts';
import type { StreakRules } from '../model/streaks.ts';

/** One person at one puzzle: what each of its screens is made from. */
export interface PuzzleView {
  readonly words: Words;
  readonly puzzle: Puzzle;
  readonly progress: Progress;
  readonly rules: StreakRules;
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
  rules: StreakRules,
  now: number,
): PuzzleView {
  const round = roundOf(puzzle, at(puzzle.known.deals, 0));
  const view = seatView(RULES, round, YOU);
  return {
    words,
    puzzle,
    progress,
    rules,
    now,
    round,
    view,
    roster: practiceRoster(words, view, person),
  };
}

/** With a star for each day of the week so far, which is how hard it is. */
export function titleOf(words: Words, number: number): string {
  const stars = '★'.repeat(weekdayOf(number) + 1).padEnd(GRADES.length, '☆');
  return `${bold(words.daily.title(number))} ${stars}`;
}

function unseenText({ words, view }: PuzzleView): string {
  const unseen = unseenBy(view).toSorted(highFirst);
  return words.daily.unseen(unseen.map((tile) => code(tileText(tile))).join(' '));
}

function passesText({ words, view, roster }: PuzzleView): string {
  const said = roster.quoted.map((name, seat) => {
    const numbers = freshPassesOf(view, seat);
    return seat !== YOU && numbers.length > 0 && words.daily.lacks(name, numbers);
  });
  return sentences(...said);
}

export const isClosed = ({ puzzle, rules, now }: PuzzleView): boolean =>
  now >= closesAt(rules, puzzle.number);

/** Leads on from a puzzle whose day is over. */
export const todayButtons = ({ words, puzzle, rules, now }: PuzzleView): Button[] =>
  puzzle.number < numberAt(rules, now) ? [dailyButton(words)] : [];

function stakesText(shown: PuzzleView): string {
  const { words, puzzle, progress } = shown;
  if (isClosed(shown)) return words.daily.closed;
  if (dayOf(progress, puzzle.number)) return words.daily.practice;
  const streak = streakOn(progress, puzzle.number, shown.rules);
  return sentences(words.daily.firstTry, streak > 0 && `🔥 ${words.daily.streak(streak)}`);
}

export function puzzleMessage(shown: PuzzleView, look?: Look): Message {
  const { words, puzzle, progress, view, roster } = shown;
  const { daily } = words;
  const { number } = puzzle;
  const mayGiveUp = isClosed(shown) || dayOf(progress, number);
  const buttons = [
    ...(mayGiveUp ? [button(daily.buttons.answer, answerId(number))] : []),
    button(words.buttons.howToPlay, DAILY.dailyRules({ puzzle: number })),
  ];
  const isChoosing = look?.choosing !== undefined;
  return positionMessage(words, view, roster, {
    text: lines(
      !isChoosing && titleOf(words, number),
      !isChoosing && daily.captions.task,
      small(unseenText(shown)),
      !isChoosing && small(stakesText(shown)),
    ),
    moves: { idOf: (tap) => moveId(number, tap) },
    look,
    buttons: isChoosing ? [] : buttons,
  });
}

/** The task in full, and what the picture's cards say of the passes. */
export function puzzleRules(shown: PuzzleView): Message {
  const { words, puzzle } = shown;
  return {
    content: lines(
      titleOf(words, puzzle.number),
      sentences(words.daily.task, words.daily.rule),
      unseenText(shown),
      passesText(shown),
    ),
    rows: [row(button(words.buttons.back, moveId(puzzle.number)), ...todayButtons(shown))],
  };
}
