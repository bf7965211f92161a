import { monthOf } from './calendar.ts';
import { type Place, pageOfPlaces, placesOf } from './places.ts';
import type { RecordStore } from './storage.ts';
import { isListed, scoreOf } from './tally.ts';
import type { BoardQuery, BoardRow, Leaderboard, Page } from './types.ts';

export type PairQuery = Omit<BoardQuery, 'by'>;

export interface PairBoard extends Page<Place>, Pick<Leaderboard, 'season' | 'month'> {
  /** The best of the asker's pairs. */
  readonly own: Place | null;
}

const rowsOf = (places: readonly Place[]): BoardRow[] =>
  places.flatMap(({ people: [person], ...figures }) => (person ? [{ person, ...figures }] : []));

export function leaderboardOf(
  store: RecordStore,
  scopeId: string,
  { preset, period, by, page }: BoardQuery,
  askerId: string,
  now: number,
): Promise<Leaderboard> {
  return store.open(scopeId, async (tx) => {
    const [{ season }, [asker], unlisted] = await Promise.all([
      tx.server(),
      tx.aliases([askerId]),
      tx.unlisted(),
    ]);
    const month = period === 'month' ? monthOf(now) : null;
    const ranked = { store, tx, scopeId, board: { season, month, preset: preset ?? null }, by };
    const [shown, own] = await Promise.all([
      pageOfPlaces(ranked, page),
      placesOf(ranked, asker && isListed(asker, unlisted) ? [asker] : []),
    ]);
    return { ...shown, season, month, rows: rowsOf(shown.rows), own: rowsOf(own)[0] ?? null };
  });
}

export function pairBoardOf(
  store: RecordStore,
  scopeId: string,
  { preset, period, page }: PairQuery,
  askerId: string,
  now: number,
): Promise<PairBoard> {
  return store.open(scopeId, async (tx) => {
    const [{ season }, [asker], unlisted] = await Promise.all([
      tx.server(),
      tx.aliases([askerId]),
      tx.unlisted(),
    ]);
    const month = period === 'month' ? monthOf(now) : null;
    const board = { season, month, preset: preset ?? null, pairs: true } as const;
    const ranked = { store, tx, scopeId, board, by: 'rating' } as const;
    const pairs = Object.keys(asker ? await tx.pairsOf(season, asker) : {}).filter((pair) =>
      isListed(pair, unlisted),
    );
    const scores = (await tx.tallies(board, pairs)).map(
      (tally) => (tally && scoreOf(tally, 'rating')) ?? 0,
    );
    const best = pairs[scores.indexOf(Math.max(...scores))];
    const [shown, [own = null]] = await Promise.all([
      pageOfPlaces(ranked, page),
      placesOf(ranked, best ? [best] : []),
    ]);
    return { ...shown, season, month, own };
  });
}
