import { ok, type Result, refuse } from '../../base/result.ts';
import type { MatchSummary } from '../../table/model/record.ts';
import { isScored } from '../../table/model/record.ts';
import { dayOf, historyCutoff } from './calendar.ts';
import { gameOf, withoutGame } from './career.ts';
import { oweRoleChange } from './champion-role.ts';
import { isSamePeriod, type PastBoard, pastBoards } from './hall.ts';
import { allWithPeople, withPeople } from './history.ts';
import { countWins } from './repeats.ts';
import { batchesOf } from './search.ts';
import type {
  BoardChanges,
  MatchDetail,
  RecordStore,
  RecordTransaction,
  StoredSummary,
} from './storage.ts';
import { addTally, type Board, isListed, overall } from './tally.ts';
import type { Search, VoidRefusal } from './types.ts';

// A forgotten player has no career and no tally on an open board, and voiding must not create one.

async function revertOnBoard(
  tx: RecordTransaction,
  { board, changes }: BoardChanges,
): Promise<void> {
  const unlisted = await tx.unlisted();
  for (const [alias, change] of changes) {
    const [tally] = await tx.tallies(board, [alias]);
    if (tally) tx.saveTally(board, alias, addTally(tally, change, -1), isListed(alias, unlisted));
  }
}

async function removeFromCareers(
  tx: RecordTransaction,
  match: StoredSummary,
  detail: MatchDetail,
): Promise<void> {
  for (const [alias, number] of detail.careers) {
    const [career] = await tx.careers(match.season, [alias]);
    if (!career) continue;
    tx.saveCareer(match.season, alias, withoutGame(career, gameOf(match.seats, alias), number));
  }
}

/** Whether the match changed anyone's figures. */
const hasCounted = ({ unrated, seats, isFixture }: StoredSummary): boolean =>
  isFixture ??
  ((isScored(unrated) || unrated === 'computers') &&
    seats.some((seat) => seat.alias && seat.standing));

const isInHall = (hall: readonly PastBoard[], board: Board): boolean =>
  !board.preset && !board.pairs && hall.some((past) => isSamePeriod(past, board));

function checkVoidable(
  match: StoredSummary | null | undefined,
  season: number,
  hall: readonly PastBoard[],
  now: number,
): Result<StoredSummary, VoidRefusal> {
  if (!match || match.endedAt <= historyCutoff(now)) return refuse({ reason: 'not-found' });
  if (match.voided) return refuse({ reason: 'already-void' });
  if (!hasCounted(match)) return refuse({ reason: 'not-counted' });
  const isKept = match.season === season || isInHall(hall, overall(match.season));
  return isKept ? ok(match) : refuse({ reason: 'past-season' });
}

/** The match, if `voidMatch` would accept it. */
export async function voidableMatch(
  tx: RecordTransaction,
  hall: readonly PastBoard[],
  id: string,
  now: number,
): Promise<Result<MatchSummary, VoidRefusal>> {
  const [[match], { season }] = await Promise.all([tx.summaries([id]), tx.server()]);
  const checked = checkVoidable(match, season, hall, now);
  return checked.ok ? ok(await withPeople(tx, checked.value)) : checked;
}

export interface VoidSearch extends Search<MatchSummary> {
  /** Searches only this player's matches, and so reaches further back. */
  readonly userId?: string | undefined;
}

/** Matches that can be voided, newest first. */
export function findVoidable(
  store: RecordStore,
  scopeId: string,
  { userId, accepts, limit }: VoidSearch,
  now: number,
): Promise<MatchSummary[]> {
  return store.open(scopeId, async (tx) => {
    const [alias] = userId === undefined ? [] : await tx.aliases([userId]);
    if (alias === null) return [];
    const { season } = await tx.server();
    const hall = await pastBoards(store, tx, scopeId, now);
    const found: MatchSummary[] = [];
    for await (const ids of batchesOf(store.matches(scopeId, alias))) {
      const matches = (await tx.summaries(ids)).filter((match) => match !== null);
      const voidable = matches.filter((match) => checkVoidable(match, season, hall, now).ok);
      found.push(...(await allWithPeople(tx, voidable)).filter(accepts));
      if (found.length >= limit) break;
    }
    return found.slice(0, limit);
  });
}

export async function voidMatch(
  tx: RecordTransaction,
  hall: readonly PastBoard[],
  id: string,
  now: number,
): Promise<Result<MatchSummary, VoidRefusal>> {
  const [[stored], detail, { season }] = await Promise.all([
    tx.summaries([id]),
    tx.detail(id),
    tx.server(),
  ]);
  const checked = checkVoidable(stored, season, hall, now);
  if (!checked.ok) return checked;
  if (!detail) return refuse({ reason: 'not-found' });
  const match = checked.value;

  // Of what is over, only the hall's boards are written to: the rest may have been deleted.
  const isOpen = (board: Board): boolean =>
    board.season === season && (!board.month || now < board.month.endsAt);
  const kept = detail.postings.filter(({ board }) => isOpen(board) || isInHall(hall, board));
  await Promise.all(kept.map((changed) => revertOnBoard(tx, changed)));
  if (match.season === season) await removeFromCareers(tx, match, detail);
  else await oweRoleChange(tx);
  if (!match.unrated && now < dayOf(match.endedAt).endsAt) await countWins(tx, match, -1);

  const voided = { ...match, voided: true };
  tx.saveSummary(voided);
  return ok(await withPeople(tx, voided));
}
