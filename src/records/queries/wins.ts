import { chunks } from '../../base/list.ts';
import { isScored } from '../../table/model/index.ts';
import type { Alias } from '../model/stored.ts';
import type { WinsInSpan } from '../model/types.ts';
import type { RecordTransaction } from '../store/transaction.ts';

const BATCH = 100;

/** Counts the matches that ended from `from` until before `to`, and that count in players' wins. */
export async function winsBetween(
  tx: RecordTransaction,
  from: number,
  to: number,
): Promise<WinsInSpan> {
  const index = tx.matches();
  // A match that ends between these two reads pushes the oldest down, so more than enough are read.
  const ids = await index.slice(0, (await index.countAbove(from - 1)) + BATCH);
  const wins = new Map<Alias, number>();
  let matches = 0;
  for (const batch of chunks(ids, BATCH)) {
    for (const match of await tx.summaries(batch)) {
      if (!match || match.endedAt < from || match.endedAt >= to) continue;
      if (match.voided || !isScored(match.unrated)) continue;
      matches++;
      for (const { alias, standing } of match.seats)
        if (alias && standing?.result === 'won') wins.set(alias, (wins.get(alias) ?? 0) + 1);
    }
  }
  for (const alias of await tx.unlisted()) wins.delete(alias);
  const people = await tx.people([...wins.keys()]);
  const winners = [...wins.values()].flatMap((count, place) => {
    const person = people[place];
    return person ? { person, wins: count } : [];
  });
  return { matches, winners: winners.sort((a, b) => b.wins - a.wins) };
}
