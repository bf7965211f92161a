import { isListed, scoreOf } from '../model/tally.ts';
import type {
  BoardQuery,
  BoardRow,
  Leaderboard,
  PairBoard,
  PairQuery,
  RankedRow,
} from '../model/types.ts';
import type { RecordTransaction } from '../store/transaction.ts';
import { pageOfPlaces, placesOf } from './places.ts';

const rowsOf = (places: readonly RankedRow[]): BoardRow[] =>
  places.flatMap(({ people: [person], ...figures }) => (person ? [{ person, ...figures }] : []));

export async function leaderboardOf(
  tx: RecordTransaction,
  { preset, period, by, page }: BoardQuery,
  askerId: string,
  now: number,
): Promise<Leaderboard> {
  const [{ season }, [asker], unlisted] = await Promise.all([
    tx.server(),
    tx.aliases([askerId]),
    tx.unlisted(),
  ]);
  const month = period === 'month' ? await tx.monthAt(now) : null;
  const ranked = { tx, board: { season, month, preset: preset ?? null }, by };
  const listed = asker && isListed(asker, unlisted) ? [asker] : [];
  const [shown, places] = await Promise.all([pageOfPlaces(ranked, page), placesOf(ranked, listed)]);
  const [own = null] = rowsOf(places);
  const [tally] = await tx.tallies(ranked.board, listed);
  const isAskerAway = by === 'rating' && Boolean(tally?.away && tally.games > 0);
  return { ...shown, season, month, rows: rowsOf(shown.rows), own, isAskerAway };
}

export async function pairBoardOf(
  tx: RecordTransaction,
  { preset, period, page }: PairQuery,
  askerId: string,
  now: number,
): Promise<PairBoard> {
  const [{ season }, [asker], unlisted] = await Promise.all([
    tx.server(),
    tx.aliases([askerId]),
    tx.unlisted(),
  ]);
  const month = period === 'month' ? await tx.monthAt(now) : null;
  const board = { season, month, preset: preset ?? null, pairs: true } as const;
  const ranked = { tx, board, by: 'rating' } as const;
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
}
