import { dayOf } from '../model/calendar.ts';
import type { Alias, StoredSeat, StoredSummary } from '../model/stored.ts';
import { entrantOf, type Sign } from '../model/tally.ts';
import { REPEAT_WINS } from '../model/types.ts';
import type { RecordTransaction } from '../store/transaction.ts';

type Sides = readonly (readonly Alias[])[];

const lineUpOf = (sides: Sides): string => sides.map(entrantOf).sort().join('/');

const aliasesOn = (seats: readonly Pick<StoredSeat, 'alias' | 'side'>[], side: number): Alias[] =>
  seats.flatMap((seat) => (seat.side === side && seat.alias) || []);

export const sidesAt = (seats: readonly Pick<StoredSeat, 'alias' | 'side'>[]): Sides =>
  [...new Set(seats.map((seat) => seat.side))].map((side) => aliasesOn(seats, side));

/** Whether a side has reached the day's limit of wins. It ignores who wins, so a lobby can warn. */
export async function isRepeat(
  tx: RecordTransaction,
  sides: Sides,
  endedAt: number,
): Promise<boolean> {
  const wins = await tx.dayWins(dayOf(endedAt, await tx.zone()), lineUpOf(sides));
  return Object.values(wins).some((count) => count >= REPEAT_WINS);
}

/** `isRepeat` for sides given as user ids. */
export async function wouldRepeat(
  tx: RecordTransaction,
  userSides: readonly (readonly string[])[],
  now: number,
): Promise<boolean> {
  const sides = await Promise.all(userSides.map((userIds) => tx.aliases(userIds)));
  const allKnown = sides.every((side) => side.every((alias) => alias !== null));
  return allKnown && isRepeat(tx, sides, now);
}

/** Counts a rated match towards the day's limit, or takes it back. */
export async function countWins(
  tx: RecordTransaction,
  match: StoredSummary,
  sign: Sign,
): Promise<void> {
  const [day, lineUp] = [dayOf(match.endedAt, await tx.zone()), lineUpOf(sidesAt(match.seats))];
  const wins = { ...(await tx.dayWins(day, lineUp)) };
  const winners = match.seats.filter((seat) => seat.standing?.result === 'won');
  for (const side of new Set(winners.map((seat) => seat.side))) {
    const name = entrantOf(aliasesOn(match.seats, side));
    // After a change of zone the win may have been counted on another day.
    wins[name] = Math.max(0, (wins[name] ?? 0) + sign);
  }
  tx.saveDayWins(day, lineUp, wins);
}
