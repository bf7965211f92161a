import { at } from '../../base/list.ts';
import type { Page } from '../../base/paging.ts';
import { paging } from '../../base/paging.ts';
import type { MatchRecord, MatchSummary } from '../../table/model/index.ts';
import { historyCutoff } from '../model/calendar.ts';
import type { StoredSummary } from '../model/stored.ts';
import { HISTORY_PAGE_SIZE } from '../model/types.ts';
import type { RecordTransaction } from '../store/transaction.ts';

/** Replaces aliases with the people whom they stand for, in one read. */
export async function allWithPeople(
  tx: RecordTransaction,
  matches: readonly StoredSummary[],
): Promise<MatchSummary[]> {
  const aliases = [
    ...new Set(matches.flatMap(({ seats }) => seats.flatMap((seat) => seat.alias ?? []))),
  ];
  const people = await tx.people(aliases);
  return matches.map(({ seats, ...head }) => ({
    ...head,
    players: seats.map(({ alias, rating, ...seat }) => {
      const person = alias === null ? null : (people[aliases.indexOf(alias)] ?? null);
      const forgotten = seat.forgotten || (alias !== null && !person);
      return { ...seat, person, forgotten, rating: person && rating };
    }),
  }));
}

export const withPeople = async (
  tx: RecordTransaction,
  match: StoredSummary,
): Promise<MatchSummary> => at(await allWithPeople(tx, [match]), 0);

export async function findMatch(
  tx: RecordTransaction,
  id: string,
  now: number,
): Promise<MatchRecord | null> {
  const [[match], detail] = await Promise.all([tx.summaries([id]), tx.detail(id)]);
  if (!match || !detail || match.endedAt <= historyCutoff(now)) return null;
  const { seed, sheet, log, autoMoves } = detail;
  return { ...(await withPeople(tx, match)), seed, sheet, log, autoMoves };
}

/** The matches that a rematch follows, newest first, as far back as they are kept. */
export async function matchesBefore(
  tx: RecordTransaction,
  { rematchOf }: MatchSummary,
): Promise<MatchSummary[]> {
  const matches: StoredSummary[] = [];
  for (let id = rematchOf; id !== undefined; ) {
    const [match] = await tx.summaries([id]);
    if (match) matches.push(match);
    id = match?.rematchOf;
  }
  return allWithPeople(tx, matches);
}

export async function historyOf(
  tx: RecordTransaction,
  userId: string,
  page: number,
  now: number,
): Promise<Page<MatchSummary>> {
  const [alias] = await tx.aliases([userId]);
  if (!alias) return { rows: [], page: 1, pages: 1, total: 0 };
  const list = tx.matches(alias);
  const total = await list.countAbove(historyCutoff(now));
  const { offset, ...place } = paging(page, total, HISTORY_PAGE_SIZE);
  const ids = await list.slice(offset, Math.min(HISTORY_PAGE_SIZE, total - offset));
  const matches = (await tx.summaries(ids)).filter((match) => match !== null);
  return { ...place, rows: await allWithPeople(tx, matches) };
}
