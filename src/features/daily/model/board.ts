import { range, sum } from '../../../base/list.ts';
import type { Person } from '../../../table/model/index.ts';
import { type Changeover, WEEK } from './calendar.ts';
import { type Day, type Days, dayOf, withDay } from './days.ts';
import type { StreakRules } from './streaks.ts';

/** A summary names so many solvers, and counts the rest. */
export const MOST_NAMED = 10;

/** First tries, and how many of them were right. */
export interface Tries {
  readonly tried: number;
  readonly solved: number;
}

/** A scope's day is won if anyone solves the puzzle at the first try. */
export interface Turnout extends Day, Tries {
  /** The first solvers, kept only while a summary that will name them is owed. */
  readonly named: readonly Person[];
}

export interface Summary {
  readonly channelId: string;
  /** The summary's language, unless the server's settings name one. */
  readonly locale: string;
  /** The first puzzle that has not been summed up. */
  readonly next: number;
  /** The posts made since anyone last tried a puzzle. */
  readonly unanswered?: number;
}

/** What the players of one scope have done together. */
export interface Board extends Days<Turnout> {
  /** Set if the server has asked for one. */
  readonly summary?: Summary;
  /** By puzzle, as far back as a week's results can need them. */
  readonly tries?: Readonly<Record<number, Tries>>;
  readonly changeover?: Changeover;
}

/** How many more posts are made if nobody tries a puzzle. At 0 the summary rests. */
export const postsLeft = ({ unanswered = 0 }: Summary): number => WEEK - unanswered;

/** Anyone's first try also wakes a summary that rests, in time to sum up that puzzle. */
export function withFirstTry(
  board: Board,
  person: Person,
  { number, won }: Day,
  rules: StreakRules,
): Board {
  const { summary } = board;
  const day = dayOf(board, number) ?? { number, won, tried: 0, solved: 0, named: [] };
  const isNamed = won && summary && day.named.length < MOST_NAMED;
  const tries = { tried: day.tried + 1, solved: day.solved + Number(won) };
  const kept = Object.entries(board.tries ?? {}).filter(
    ([other]) => Number(other) >= number - WEEK,
  );
  return {
    ...board,
    ...withDay(
      board,
      {
        ...day,
        won: day.won || won,
        ...tries,
        named: isNamed ? [...day.named, person] : day.named,
      },
      rules,
    ),
    tries: { ...Object.fromEntries(kept), [number]: tries },
    summary: summary && {
      ...summary,
      next: postsLeft(summary) > 0 ? summary.next : Math.max(summary.next, number),
      unanswered: 0,
    },
  };
}

/** Over the week that ends with this puzzle. */
export function triesInWeek(board: Board, last: number): Tries {
  const days = range(WEEK).flatMap((back) => board.tries?.[last - back] ?? []);
  return {
    tried: sum(days.map(({ tried }) => tried)),
    solved: sum(days.map(({ solved }) => solved)),
  };
}

export const withoutPerson = (board: Board, userId: string): Board => ({
  ...board,
  recent: board.recent.map((day) => ({
    ...day,
    named: day.named.filter(({ id }) => id !== userId),
  })),
});

/** Also drops the names that no summary will show any more. */
export const withSummary = (board: Board, summary: Summary | undefined): Board => ({
  ...board,
  summary,
  recent: board.recent.map((day) =>
    summary && day.number >= summary.next ? day : { ...day, named: [] },
  ),
});
