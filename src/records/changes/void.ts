import { ok, type Result, refuse } from '../../base/result.ts';
import { isScored, type MatchSummary } from '../../table/model/index.ts';
import type { KeywordCache } from '../keyword-cache.ts';
import { dayOf, historyCutoff } from '../model/calendar.ts';
import { seenBy, withoutGame } from '../model/form.ts';
import type { BoardChanges, MatchDetail, StoredSummary } from '../model/stored.ts';
import type { PastBoard } from '../model/tally.ts';
import { addTally, isListed, isSamePeriod, overall } from '../model/tally.ts';
import type { Search, VoidRefusal } from '../model/types.ts';
import { pastBoards } from '../past-boards.ts';
import { allWithPeople, withPeople } from '../queries/history.ts';
import { SUMMARY } from '../store/documents.ts';
import type { RecordTransaction } from '../store/transaction.ts';
import { removeFromLifetimes } from './lifetimes.ts';
import { countWins } from './repeats.ts';

// A forgotten player has no form and no tally on an open board, and voiding must not create one.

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

async function removeFromForms(
  tx: RecordTransaction,
  match: StoredSummary,
  detail: MatchDetail,
): Promise<void> {
  for (const [alias, number] of detail.careers) {
    const [form] = await tx.forms(match.season, [alias]);
    if (!form) continue;
    tx.saveForm(match.season, alias, withoutGame(form, seenBy(match.seats, alias), number));
  }
}

/** Whether the match changed anyone's figures. */
const hasCounted = ({ unrated, seats, isFixture }: StoredSummary): boolean =>
  isFixture ??
  ((isScored(unrated) || unrated === 'computers') &&
    seats.some((seat) => seat.alias && seat.standing));

function checkVoidable(
  match: StoredSummary | null | undefined,
  season: number,
  past: readonly PastBoard[],
  now: number,
): Result<StoredSummary, VoidRefusal> {
  if (!match || match.endedAt <= historyCutoff(now)) return refuse({ reason: 'not-found' });
  if (match.voided) return refuse({ reason: 'already-void' });
  if (!hasCounted(match)) return refuse({ reason: 'not-counted' });
  const isKept =
    match.season === season || past.some((board) => isSamePeriod(board, overall(match.season)));
  return isKept ? ok(match) : refuse({ reason: 'past-season' });
}

/** The match, if `voidMatch` would accept it. */
export async function voidableMatch(
  tx: RecordTransaction,
  id: string,
  now: number,
): Promise<Result<MatchSummary, VoidRefusal>> {
  const past = await pastBoards(tx, now);
  const [[match], { season }] = await Promise.all([tx.summaries([id]), tx.server()]);
  const checked = checkVoidable(match, season, past, now);
  return checked.ok ? ok(await withPeople(tx, checked.value)) : checked;
}

export interface VoidSearch extends Search<MatchSummary> {
  /** Searches only this player's matches, and so reaches further back. */
  readonly userId?: string | undefined;
  /** Narrows the search to the matches whose text fits. That is quick from the second search on. */
  readonly keywords?: {
    readonly language: string;
    of(match: MatchSummary): string;
    fit(text: string): boolean;
  };
}

/** Matches that can be voided, newest first. */
export async function findVoidable(
  tx: RecordTransaction,
  { userId, keywords, accepts, limit }: VoidSearch,
  cache: KeywordCache,
  now: number,
): Promise<MatchSummary[]> {
  const [alias] = userId === undefined ? [] : await tx.aliases([userId]);
  if (alias === null) return [];
  const { season } = await tx.server();
  const past = await pastBoards(tx, now);
  const found: MatchSummary[] = [];
  const texts = keywords && cache.of(tx.scopeId, keywords.language);
  const mayFit = (id: string): boolean => {
    const text = texts?.get(id);
    return text === undefined || (text !== null && keywords?.fit(text) === true);
  };
  for await (const batch of tx.matches(alias).batches()) {
    const ids = batch.filter(mayFit);
    const stored = (await tx.summaries(ids)).filter((match) => match !== null);
    const voidable = stored.filter((match) => checkVoidable(match, season, past, now).ok);
    const matches = await allWithPeople(tx, voidable);
    for (const id of ids) texts?.set(id, null);
    if (keywords) for (const match of matches) texts?.set(match.id, keywords.of(match));
    found.push(...matches.filter((match) => mayFit(match.id) && accepts(match)));
    if (found.length >= limit) break;
  }
  return found.slice(0, limit);
}

export async function voidMatch(
  tx: RecordTransaction,
  id: string,
  now: number,
): Promise<Result<MatchSummary, VoidRefusal>> {
  const past = await pastBoards(tx, now);
  const [[stored], detail, { season }] = await Promise.all([
    tx.summaries([id]),
    tx.detail(id),
    tx.server(),
  ]);
  const checked = checkVoidable(stored, season, past, now);
  if (!checked.ok) return checked;
  if (!detail) return refuse({ reason: 'not-found' });
  const match = checked.value;

  // Of what is over, only the past boards are written to: the rest may have been deleted.
  // A month's end is taken from those, since a change of zone may have moved it after the match.
  const open = [overall(season), { ...overall(season), month: await tx.monthAt(now) }];
  const kept = detail.postings.flatMap(({ board, changes }) => {
    const periods = board.preset || board.pairs ? open : [...open, ...past];
    const period = periods.find((other) => isSamePeriod(other, board));
    return period ? { board: { ...board, month: period.month }, changes } : [];
  });
  await Promise.all(kept.map((changed) => revertOnBoard(tx, changed)));
  await removeFromLifetimes(tx, match, detail);
  if (match.season === season) await removeFromForms(tx, match, detail);
  if (!match.unrated && now < dayOf(match.endedAt, await tx.zone()).endsAt)
    await countWins(tx, match, -1);

  const voided = { ...match, voided: true };
  SUMMARY.write(tx.raw, voided, voided);
  return ok(await withPeople(tx, voided));
}
