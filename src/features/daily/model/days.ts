import { lastsUntil, type StreakRules } from './streaks.ts';

export interface Day {
  /** The number of that day's puzzle. */
  readonly number: number;
  /** It was solved at the first try. */
  readonly won: boolean;
  /** The puzzles that were missed just before it did not end the streak. */
  readonly resumes?: true;
}

export interface Tally {
  readonly played: number;
  readonly won: number;
  /** The last puzzle played, and how many in a row had been won up to it. */
  readonly last: number;
  readonly streak: number;
  readonly best: number;
}

/**
 * A player's or a server's days. The latest two are kept whole, since just after midnight both are
 * open and can be answered in either order.
 */
export interface Days<Each extends Day> {
  readonly earlier: Tally;
  /** Oldest first. */
  readonly recent: readonly Each[];
}

export const NO_DAYS: Days<never> = {
  earlier: { played: 0, won: 0, last: 0, streak: 0, best: 0 },
  recent: [],
};

function add(tally: Tally, { number, won, resumes }: Day): Tally {
  const streak = won ? (resumes || tally.last === number - 1 ? tally.streak : 0) + 1 : 0;
  return {
    played: tally.played + 1,
    won: tally.won + Number(won),
    last: number,
    streak,
    best: Math.max(tally.best, streak),
  };
}

export const dayOf = <Each extends Day>({ recent }: Days<Each>, number: number): Each | undefined =>
  recent.find((day) => day.number === number);

/** Whether a day resumes a streak is stored with it, since outages are forgotten and zones change. */
export function withDay<Each extends Day>(
  days: Days<Each>,
  played: Each,
  rules: StreakRules,
): Days<Each> {
  const before = tallyOn(days, played.number - 1);
  const resumes = before.last < played.number - 1 && streakOn(days, played.number, rules) > 0;
  const day = resumes && !dayOf(days, played.number) ? { ...played, resumes } : played;
  const all = [...days.recent.filter(({ number }) => number !== day.number), day].sort(
    (a, b) => a.number - b.number,
  );
  const oldest = Math.max(...all.map(({ number }) => number)) - 1;
  return {
    earlier: all.filter(({ number }) => number < oldest).reduce(add, days.earlier),
    recent: all.filter(({ number }) => number >= oldest),
  };
}

/** As it stood after the last day that was played, up to this puzzle's. */
export const tallyOn = ({ earlier, recent }: Days<Day>, number: number): Tally =>
  recent.filter((day) => day.number <= number).reduce(add, earlier);

/** The streak that is alive on a puzzle's day, whether or not that has been played. */
export function streakOn(days: Days<Day>, number: number, rules: StreakRules): number {
  const { last, streak } = tallyOn(days, number);
  return streak > 0 && lastsUntil(rules, last, number) ? streak : 0;
}

/** What one player has done with one puzzle. */
export interface Attempt extends Day {
  /** The wrong moves tried, as indexes into the puzzle's mistakes. */
  readonly wrong: readonly number[];
  readonly end?: 'solved' | 'shown';
  /** The interaction that posted its result. */
  readonly sharedBy?: string;
}

export type Progress = Days<Attempt>;

/** A mistake's index, the right move, or asking for the answer. */
export type Try = number | 'solved' | 'shown';

/** Only the first try can win. Making the same try again changes nothing. */
export function afterTry(before: Attempt | undefined, number: number, made: Try): Attempt {
  const attempt = before ?? { number, won: made === 'solved', wrong: [] };
  if (attempt.end) return attempt;
  if (typeof made === 'string') return { ...attempt, end: made };
  return { ...attempt, wrong: [...new Set([...attempt.wrong, made])] };
}
