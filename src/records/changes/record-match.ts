import { at } from '../../base/list.ts';
import type { Finished, RatingChange, UnratedReason } from '../../table/model/index.ts';
import { isScored } from '../../table/model/index.ts';
import { NEW_FORM, seenBy, withGame } from '../model/form.ts';
import { addToLifetime, featsIn, lifetimeFrom, NO_FEATS } from '../model/lifetime.ts';
import { shownRating, skillChanges, weightOf } from '../model/rating.ts';
import type {
  Alias,
  BoardChanges,
  MatchDetail,
  StoredSeat,
  StoredSummary,
} from '../model/stored.ts';
import { addTally, type Board, boardsOf, EMPTY_TALLY, type Tally } from '../model/tally.ts';
import type { RecordTransaction } from '../store/transaction.ts';
import { markPresent } from './away.ts';
import { lifetimesOf, saveLifetime } from './lifetimes.ts';
import { ratePairs } from './pairs.ts';
import { countWins, isRepeat, sidesAt } from './repeats.ts';

/** A match's changes on one board, with each seat's tally before them. */
interface AppliedChanges extends BoardChanges {
  readonly before: readonly Tally[];
}

/** Applies a result to the ratings, forms, lifetimes and history. One that is on record already is ignored. */
export async function recordMatch(tx: RecordTransaction, finished: Finished): Promise<void> {
  const { players, seed, sheet, log, autoMoves, ...head } = finished;
  const [[recorded], server, month] = await Promise.all([
    tx.summaries([head.id]),
    tx.server(),
    tx.monthAt(head.endedAt),
  ]);
  if (recorded) return;
  await tx.saveServer(server);
  const { season } = server;

  const seated = await seatPlayers(tx, finished);
  await markPresent(
    tx,
    season,
    seated.flatMap((seat) => seat.alias ?? []),
  );
  const unrated: UnratedReason | null =
    head.unrated ?? ((await isRepeat(tx, sidesAt(seated), head.endedAt)) ? 'repeat' : null);
  const weight = unrated ? 0 : weightOf(finished);
  const boards = boardsOf(season, month, [head.setup.preset]);
  const applied = await Promise.all(
    boards.map((board) => applyToBoard(tx, board, seated, unrated, weight)),
  );
  const main = at(applied, 0);
  const seats = seated.map((seat, number) => ({
    ...seat,
    rating: unrated ? null : ratingChange(at(main.before, number), changeOf(main, seat.alias)),
  }));

  const summary = { ...head, unrated, season, voided: false, seats };
  const [numbers, pairs, lifetimes] = await Promise.all([
    isScored(unrated) ? addToForms(tx, main, seats) : [],
    isScored(unrated) ? ratePairs(tx, summary, weight) : [],
    addToLifetimes(tx, finished, summary, main.before, weight),
  ]);
  const postings = [...applied.map(({ board, changes }) => ({ board, changes })), ...pairs];
  tx.addMatch(summary, { seed, sheet, log, autoMoves, postings, careers: numbers, lifetimes });
  if (!unrated) await countWins(tx, summary, 1);
}

/** Gives newcomers an alias, and keeps everyone's name up to date. */
function seatPlayers(tx: RecordTransaction, { id, players }: Finished): Promise<StoredSeat[]> {
  return Promise.all(
    players.map(async ({ person, ...seat }, number) => {
      if (!person) return { ...seat, alias: null, rating: null };
      const [known] = await tx.aliases([person.id]);
      const alias = known ?? `${id}.${number}`;
      tx.savePlayer({ alias, person });
      return { ...seat, alias, rating: null };
    }),
  );
}

/** By seat, what the match adds to the tallies of one board. */
function changesOf(
  seats: readonly (StoredSeat & { skill: Tally })[],
  unrated: UnratedReason | null,
  weight: number,
): (Tally | null)[] {
  const skills = isScored(unrated) ? skillChanges(seats, weight) : [];
  return seats.map(({ standing }, number) => {
    const [wins, losses] = [
      Number(standing?.result === 'won'),
      Number(standing?.result === 'lost'),
    ];
    if (unrated === 'computers')
      return standing && { ...EMPTY_TALLY, computerGames: 1, computerWins: wins };
    const skill = skills[number];
    return skill ? { ...EMPTY_TALLY, ...skill, games: 1, wins, losses } : null;
  });
}

async function applyToBoard(
  tx: RecordTransaction,
  board: Board,
  seats: readonly StoredSeat[],
  unrated: UnratedReason | null,
  weight: number,
): Promise<AppliedChanges> {
  const aliases = seats.flatMap((seat) => seat.alias ?? []);
  const [found, unlisted] = await Promise.all([tx.tallies(board, aliases), tx.unlisted()]);
  const before = seats.map(({ alias }) => (alias && found[aliases.indexOf(alias)]) || EMPTY_TALLY);
  const contestants = seats.map((seat, number) => ({ ...seat, skill: at(before, number) }));
  const changes: [Alias, Tally][] = [];
  for (const [number, change] of changesOf(contestants, unrated, weight).entries()) {
    const { alias, skill } = at(contestants, number);
    if (!alias || !change) continue;
    tx.saveTally(board, alias, addTally(skill, change, 1), !unlisted.includes(alias));
    changes.push([alias, change]);
  }
  return { board, changes, before };
}

const changeOf = ({ changes }: BoardChanges, alias: Alias | null): Tally | undefined =>
  changes.find(([other]) => other === alias)?.[1];

function ratingChange(before: Tally, change: Tally | undefined): RatingChange | null {
  const after = change?.games ? addTally(before, change, 1) : null;
  return after && { before: shownRating(before), after: shownRating(after) };
}

async function addToForms(
  tx: RecordTransaction,
  { board, changes }: BoardChanges,
  seats: readonly StoredSeat[],
): Promise<MatchDetail['careers']> {
  const aliases = changes.map(([alias]) => alias);
  const forms = await tx.forms(board.season, aliases);
  return changes.map(([alias, change], index) => {
    const form = forms[index] ?? NEW_FORM;
    const game = seenBy(seats, alias);
    tx.saveForm(board.season, alias, withGame(form, game, change.strength));
    return [alias, form.results.length];
  });
}

/** A lifetime has a rating of its own. One that is missing or damaged starts from the season's tally. */
async function addToLifetimes(
  tx: RecordTransaction,
  finished: Finished,
  { seats, unrated }: StoredSummary,
  inSeason: readonly Tally[],
  weight: number,
): Promise<MatchDetail['lifetimes']> {
  const aliases = seats.flatMap((seat) => seat.alias ?? []);
  const found = await lifetimesOf(tx, aliases);
  const contestants = seats.map((seat, number) => {
    const stored = seat.alias && found[aliases.indexOf(seat.alias)];
    const lifetime = stored || lifetimeFrom(at(inSeason, number));
    return { ...seat, lifetime, skill: lifetime.tally };
  });
  const feats = featsIn(finished, seats);
  return changesOf(contestants, unrated, weight).flatMap((tally, number) => {
    const { alias, lifetime } = at(contestants, number);
    if (!alias || !tally) return [];
    const change = { tally, feats: feats.get(alias) ?? NO_FEATS };
    saveLifetime(tx, alias, addToLifetime(lifetime, change, 1));
    return [[alias, change] as const];
  });
}
