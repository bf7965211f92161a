import { PRESET_NAMES, type PresetName } from '../../engine/index.ts';
import type { Alias } from '../model/stored.ts';
import { type Board, isListed, membersOf, overall } from '../model/tally.ts';
import type { RecordTransaction } from '../store/transaction.ts';

// A player is away once their history is empty. The mark is on their tallies of the season, and on
// their pairs', so it outlasts a void or a relisting, and a closed season keeps the board that it had.

async function isAway(tx: RecordTransaction, season: number, alias: Alias): Promise<boolean> {
  const [tally] = await tx.tallies(overall(season), [alias]);
  return Boolean(tally?.away);
}

async function mark(
  tx: RecordTransaction,
  board: Board,
  entrant: string,
  away: boolean,
): Promise<void> {
  const [[tally], unlisted] = await Promise.all([tx.tallies(board, [entrant]), tx.unlisted()]);
  if (tally)
    tx.saveTally(
      board,
      entrant,
      { ...tally, away: away || undefined },
      isListed(entrant, unlisted),
    );
}

async function setAway(
  tx: RecordTransaction,
  season: number,
  alias: Alias,
  away: boolean,
): Promise<void> {
  const boardsFor = (presets: readonly PresetName[]): Board[] =>
    [null, ...presets].map((preset) => ({ ...overall(season), preset }));
  await Promise.all(boardsFor(PRESET_NAMES).map((board) => mark(tx, board, alias, away)));
  for (const [pair, presets] of Object.entries(await tx.pairsOf(season, alias))) {
    const members = await Promise.all(membersOf(pair).map((one) => isAway(tx, season, one)));
    for (const board of boardsFor(presets))
      await mark(tx, { ...board, pairs: true }, pair, members.includes(true));
  }
}

/** Takes a player off the season's rating boards, unless a match of theirs ended after `cutoff`. */
export async function markIfAway(
  tx: RecordTransaction,
  alias: Alias,
  cutoff: number,
): Promise<void> {
  const { season } = await tx.server();
  // The tally is read before the index, so that a result that is entered meanwhile fails this write.
  const [tally] = await tx.tallies(overall(season), [alias]);
  if (tally && !tally.away && (await tx.matches(alias).countAbove(cutoff)) === 0)
    await setAway(tx, season, alias, true);
}

/** Puts those of a match's players who were away back on the boards. */
export async function markPresent(
  tx: RecordTransaction,
  season: number,
  aliases: readonly Alias[],
): Promise<void> {
  const tallies = await tx.tallies(overall(season), aliases);
  for (const [index, alias] of aliases.entries())
    if (tallies[index]?.away) await setAway(tx, season, alias, false);
}

/** For a season's end. If all its players are away, they all keep their places on its final board. */
export async function fillEmptyBoard(tx: RecordTransaction, season: number): Promise<void> {
  const board = overall(season);
  if ((await tx.ranking(board, 'rating').count()) > 0) return;
  for await (const aliases of tx.ranking(board, 'wins').batches()) {
    await Promise.all(aliases.map((alias) => mark(tx, board, alias, false)));
  }
}
