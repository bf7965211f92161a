import type { Person } from '../../../table/model/index.ts';
import { type Day, type Days, dayOf, withDay } from './days.ts';

/** A summary names so many solvers, and counts the rest. */
export const MOST_NAMED = 10;

/** A scope's day is won if anyone solves the puzzle at the first try. */
export interface Turnout extends Day {
  readonly tried: number;
  readonly solved: number;
  /** The first solvers, kept only while a summary that will name them is owed. */
  readonly named: readonly Person[];
}

export interface Summary {
  readonly channelId: string;
  /** The summary's language, unless the server's settings name one. */
  readonly locale: string;
  /** The first puzzle that has not been summed up. */
  readonly next: number;
}

/** What the players of one scope have done together. */
export interface Board extends Days<Turnout> {
  /** Set if the server has asked for one. */
  readonly summary?: Summary;
}

export function withFirstTry(board: Board, person: Person, { number, won }: Day): Board {
  const day = dayOf(board, number) ?? { number, won, tried: 0, solved: 0, named: [] };
  const isNamed = won && board.summary && day.named.length < MOST_NAMED;
  return {
    ...board,
    ...withDay(board, {
      number,
      won: day.won || won,
      tried: day.tried + 1,
      solved: day.solved + Number(won),
      named: isNamed ? [...day.named, person] : day.named,
    }),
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
