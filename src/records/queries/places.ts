import type { Page } from '../../base/paging.ts';
import { paging } from '../../base/paging.ts';
import { type Board, figuresOf, membersOf, scoreOf } from '../model/tally.ts';
import type { RankedRow } from '../model/types.ts';
import { type Measure, PAGE_SIZE } from '../model/types.ts';
import type { RecordTransaction } from '../store/transaction.ts';

/** One ranking of one board, as a transaction reads it. */
interface Ranked {
  readonly tx: RecordTransaction;
  readonly board: Board;
  readonly by: Measure;
}

/** The places of entrants who follow one another in a ranking, starting at `offset`. */
export async function placesOf(
  { tx, board, by }: Ranked,
  entrants: readonly string[],
  offset = 0,
): Promise<RankedRow[]> {
  const aliases = entrants.flatMap(membersOf);
  const [tallies, found] = await Promise.all([tx.tallies(board, entrants), tx.people(aliases)]);
  const places: RankedRow[] = [];
  let last: { score: number; rank: number } | undefined;
  for (const [index, entrant] of entrants.entries()) {
    const tally = tallies[index];
    const score = tally ? scoreOf(tally, by) : null;
    if (!tally || score === null) continue;
    // Entrants tied with the first row may be on earlier pages.
    last ??= { score, rank: 1 + (await tx.ranking(board, by).countAbove(score)) };
    if (score !== last.score) last = { score, rank: 1 + offset + index };
    const people = membersOf(entrant).map((alias) => found[aliases.indexOf(alias)] ?? null);
    places.push({ rank: last.rank, people, ...figuresOf(tally) });
  }
  return places;
}

export async function pageOfPlaces(ranked: Ranked, page: number): Promise<Page<RankedRow>> {
  const { tx, board, by } = ranked;
  const ranking = tx.ranking(board, by);
  const total = await ranking.count();
  const { offset, ...where } = paging(page, total, PAGE_SIZE);
  return { ...where, rows: await placesOf(ranked, await ranking.slice(offset, PAGE_SIZE), offset) };
}
