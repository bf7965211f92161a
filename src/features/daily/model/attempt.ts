import type { Day, Days } from './days.ts';

/** What one player has done with one puzzle. */
export interface Attempt extends Day {
  /** The wrong moves tried, by their place among the puzzle's mistakes. */
  readonly wrong: readonly number[];
  readonly end?: 'solved' | 'shown';
  /** The interaction that posted its result. */
  readonly sharedBy?: string;
}

export type Progress = Days<Attempt>;

/** A mistake's place, the right move, or asking for the answer. */
export type Try = number | 'solved' | 'shown';

/** Only the first try can win. Making the same try again changes nothing. */
export function afterTry(before: Attempt | undefined, number: number, made: Try): Attempt {
  const attempt = before ?? { number, won: made === 'solved', wrong: [] };
  if (attempt.end) return attempt;
  if (typeof made === 'string') return { ...attempt, end: made };
  return { ...attempt, wrong: [...new Set([...attempt.wrong, made])] };
}
