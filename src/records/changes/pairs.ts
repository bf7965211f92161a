import { at } from '../../base/list.ts';
import type { PresetName } from '../../engine/index.ts';
import { type Contestant, skillChanges } from '../model/rating.ts';
import type { Alias, BoardChanges, StoredSeat, StoredSummary } from '../model/stored.ts';
import {
  addTally,
  type Board,
  boardsOf,
  EMPTY_TALLY,
  entrantOf,
  isListed,
  membersOf,
  type Tally,
} from '../model/tally.ts';
import type { CalendarPeriod } from '../model/types.ts';
import type { RecordTransaction } from '../store/transaction.ts';

// A pair is rated as one player, on boards of its own.

/** The most pairs in which one player is ranked in a season. It bounds the write that forgets them. */
export const MAX_PAIRS = 100;

interface Side extends Omit<Contestant, 'skill'> {
  /** Null if it is not ranked, though it is still rated against. */
  readonly pair: string | null;
}

const pairBoards = (
  season: number,
  month: CalendarPeriod,
  presets: readonly PresetName[],
): Board[] => boardsOf(season, month, presets).map((board) => ({ ...board, pairs: true }));

/** Notes the pair under both of its players. Null if either has no room for it. */
async function enterPair(
  tx: RecordTransaction,
  { season, setup: { preset } }: StoredSummary,
  aliases: readonly Alias[],
): Promise<string | null> {
  const pair = entrantOf(aliases);
  const lists = await Promise.all(aliases.map((alias) => tx.pairsOf(season, alias)));
  if (lists.some((list) => !list[pair] && Object.keys(list).length >= MAX_PAIRS)) return null;
  for (const [index, list] of lists.entries()) {
    const presets = [...new Set([...(list[pair] ?? []), preset])];
    tx.savePairsOf(season, at(aliases, index), { ...list, [pair]: presets });
  }
  return pair;
}

async function sideOf(
  tx: RecordTransaction,
  match: StoredSummary,
  seats: readonly StoredSeat[],
): Promise<Side> {
  const aliases = seats.flatMap((seat) => seat.alias ?? []);
  const standings = seats.flatMap((seat) => seat.standing ?? []);
  return {
    side: at(seats, 0).side,
    absent: seats.some((seat) => seat.absent),
    standing: standings.toSorted((a, b) => a.place - b.place)[0] ?? null,
    pair: aliases.length === 2 ? await enterPair(tx, match, aliases) : null,
  };
}

async function rateOnBoard(
  tx: RecordTransaction,
  board: Board,
  sides: readonly Side[],
  weight: number,
): Promise<BoardChanges> {
  const pairs = sides.flatMap((side) => side.pair ?? []);
  const [found, unlisted] = await Promise.all([tx.tallies(board, pairs), tx.unlisted()]);
  const contestants = sides.map((side) => ({
    ...side,
    skill: (side.pair && found[pairs.indexOf(side.pair)]) || EMPTY_TALLY,
  }));
  const changes: [string, Tally][] = [];
  for (const [index, moved] of skillChanges(contestants, weight).entries()) {
    const { pair, absent, standing, skill } = at(contestants, index);
    if (!pair || !moved) continue;
    const result = absent ? 'lost' : standing?.result;
    const counts = { games: 1, wins: Number(result === 'won'), losses: Number(result === 'lost') };
    const change = { ...EMPTY_TALLY, ...moved, ...counts };
    tx.saveTally(board, pair, addTally(skill, change, 1), isListed(pair, unlisted));
    changes.push([pair, change]);
  }
  return { board, changes };
}

/** Applies a match to the pairs' boards, if it was played in pairs. */
export async function ratePairs(
  tx: RecordTransaction,
  match: StoredSummary,
  weight: number,
): Promise<BoardChanges[]> {
  const { seats, season, endedAt, setup } = match;
  const teams = [...new Set(seats.map((seat) => seat.side))].map((side) =>
    seats.filter((seat) => seat.side === side),
  );
  if (teams.some((team) => team.length !== 2)) return [];
  const sides = await Promise.all(teams.map((team) => sideOf(tx, match, team)));
  const boards = pairBoards(season, await tx.monthAt(endedAt), [setup.preset]);
  return Promise.all(boards.map((board) => rateOnBoard(tx, board, sides, weight)));
}

/** Each of a player's pairs, with every open board that it may be on. */
export async function pairEntriesOf(
  tx: RecordTransaction,
  season: number,
  alias: Alias,
  now: number,
): Promise<[Board, string][]> {
  const month = await tx.monthAt(now);
  return Object.entries(await tx.pairsOf(season, alias)).flatMap(([pair, presets]) =>
    pairBoards(season, month, presets).map((board): [Board, string] => [board, pair]),
  );
}

export async function forgetPairs(
  tx: RecordTransaction,
  season: number,
  alias: Alias,
  now: number,
): Promise<void> {
  const entries = await pairEntriesOf(tx, season, alias, now);
  for (const [board, pair] of entries) tx.saveTally(board, pair, null);
  const partners = new Set(entries.flatMap(([, pair]) => membersOf(pair)));
  await Promise.all(
    [...partners].map(async (partner) => {
      const others = Object.entries(await tx.pairsOf(season, partner)).filter(
        ([pair]) => !membersOf(pair).includes(alias),
      );
      tx.savePairsOf(season, partner, Object.fromEntries(others));
    }),
  );
}
