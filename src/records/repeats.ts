import { dayOf } from './calendar.ts';
import type { Alias, Book, StoredSeat, StoredSummary } from './storage.ts';
import type { Sign } from './tally.ts';
import { REPEAT_WINS } from './types.ts';

type Sides = readonly (readonly Alias[])[];

const sideName = (side: readonly Alias[]): string => side.toSorted().join('+');

const lineUpOf = (sides: Sides): string => sides.map(sideName).sort().join('/');

const aliasesOn = (seats: readonly Pick<StoredSeat, 'alias' | 'side'>[], side: number): Alias[] =>
  seats.flatMap((seat) => (seat.side === side && seat.alias) || []);

export const sidesAt = (seats: readonly Pick<StoredSeat, 'alias' | 'side'>[]): Sides =>
  [...new Set(seats.map((seat) => seat.side))].map((side) => aliasesOn(seats, side));

/** It does not depend on who wins, so that the lobby can say it beforehand. */
export async function isRepeat(book: Book, sides: Sides, endedAt: number): Promise<boolean> {
  const wins = await book.dayWins(dayOf(endedAt), lineUpOf(sides));
  return Object.values(wins).some((count) => count >= REPEAT_WINS);
}

/** The same for sides given as user ids. */
export async function wouldRepeat(
  book: Book,
  userSides: readonly (readonly string[])[],
  now: number,
): Promise<boolean> {
  const sides = await Promise.all(userSides.map((userIds) => book.aliases(userIds)));
  const allKnown = sides.every((side) => side.every((alias) => alias !== null));
  return allKnown && isRepeat(book, sides, now);
}

/** Counts a rated match towards the day's limit, or takes it back. */
export async function countWins(book: Book, match: StoredSummary, sign: Sign): Promise<void> {
  const [day, lineUp] = [dayOf(match.endedAt), lineUpOf(sidesAt(match.seats))];
  const wins = { ...(await book.dayWins(day, lineUp)) };
  const winners = match.seats.filter((seat) => seat.standing?.result === 'won');
  for (const side of new Set(winners.map((seat) => seat.side))) {
    const name = sideName(aliasesOn(match.seats, side));
    wins[name] = (wins[name] ?? 0) + sign;
  }
  book.saveDayWins(day, lineUp, wins);
}
