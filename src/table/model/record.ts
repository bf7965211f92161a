import { at } from '../../base/list.ts';
import type { Character } from '../../computer/index.ts';
import { type RoundLog, type Seed, type SheetRow, sideOf } from '../../engine/index.ts';
import type { AutoMoves } from './auto-moves.ts';
import type { Series } from './series.ts';
import {
  beganWithComputer,
  type Ending,
  isHuman,
  isNoShow,
  type Person,
  type Setup,
  type Table,
  type TableRef,
} from './table.ts';
import { type Standing, whoWon } from './who-won.ts';

export interface Participant {
  /** Null for a computer, and for someone who has had their data deleted. */
  readonly person: Person | null;
  readonly forgotten: boolean;
  readonly character?: Character;
  readonly side: number;
  /** This person forfeited, and takes the loss, or never came. */
  readonly absent: boolean;
  /** They forfeited by resigning. */
  readonly resigned?: true;
  /** Null when it does not count for them: it was unfinished, they never came, or their partner went. */
  readonly standing: Standing | null;
}

export type Unrated = 'unfinished' | 'computers' | 'no-show';

/** A match that is over, as it is handed to the records. */
export interface Finished extends TableRef, Pick<Table, 'solo' | 'hinted'> {
  readonly endedAt: number;
  readonly ending: Ending;
  readonly setup: Setup;
  /** By seat. */
  readonly players: readonly Participant[];
  readonly unrated: Unrated | null;
  /** Its result counts in a competition, even if it is unrated. */
  readonly isFixture?: true;
  /** The id of the match that it repeats. */
  readonly rematchOf?: string;
  readonly seed: Seed;
  /** The final totals by side. */
  readonly scores: readonly number[];
  /** One row for each round that was played out; the log may hold an unfinished one as well. */
  readonly sheet: readonly SheetRow[];
  readonly log: readonly RoundLog[];
  /** Missing when it is not known who made the moves: see `Table`. */
  readonly autoMoves?: readonly AutoMoves[];
}

/** Why the match at this table would not be rated if it were played to its end. */
export function unratedAt(table: Table): Unrated | null {
  if (beganWithComputer(table)) return 'computers';
  const wasMissed = table.seats.some((seat) => isNoShow(seat) || seat.missedRound);
  return table.match && wasMissed ? 'no-show' : null;
}

/** The record of a table that has ended, unless it never got past its lobby. */
export function finishedAt(table: Table): Finished | undefined {
  const { match, ended } = table;
  if (!match || !ended) return undefined;
  const { ending, absent, standings } = whoWon(table, match.round, ended.how);
  return {
    scopeId: table.scopeId,
    id: table.id,
    endedAt: ended.at,
    ending,
    setup: table.setup,
    players: table.seats.map((seat, number) => ({
      person: seat.person,
      character: isHuman(seat) ? undefined : seat.character,
      side: sideOf(match.rules, number),
      forgotten: !isHuman(seat) && seat.forgotten === true,
      absent: at(absent, number),
      resigned: seat.resigned,
      standing: standings[number] ?? null,
    })),
    unrated: standings.some((standing) => standing !== null) ? unratedAt(table) : 'unfinished',
    seed: match.seed,
    scores: match.round.scores,
    sheet: match.sheet,
    log: match.log,
    autoMoves: table.autoMoves,
    solo: table.solo,
    hinted: table.hinted,
    rematchOf: table.rematch?.of,
    isFixture: table.booking?.fixture && true,
  };
}

export type UnratedReason = Unrated | 'repeat';

/** Whether a match counts in wins, streaks and head-to-head scores. A repeat only moves no rating. */
export const isScored = (unrated: UnratedReason | null): boolean =>
  unrated === null || unrated === 'repeat';

/** The season's overall rating, as it is shown. */
export interface RatingChange {
  readonly before: number;
  readonly after: number;
}

/** `person` has the name under which they last played. It is null for a computer, and when forgotten. */
export interface RecordedPlayer extends Participant {
  /** Null when the match was not rated for this seat. Voiding leaves it here to be shown. */
  readonly rating: RatingChange | null;
}

export interface MatchRecord extends Omit<Finished, 'players' | 'unrated'> {
  readonly players: readonly RecordedPlayer[];
  readonly unrated: UnratedReason | null;
  readonly voided: boolean;
  readonly season: number;
}

export type MatchSummary = Omit<MatchRecord, 'seed' | 'sheet' | 'log' | 'autoMoves'>;

/** Whether a match was cut short by resignations alone. */
export const isWonByResignation = ({ ending, players }: MatchSummary): boolean =>
  ending === 'forfeit' &&
  players.some(({ resigned }) => resigned) &&
  players.every(({ absent, standing, resigned }) => resigned || !absent || !standing);

/** What the table asks of the records. */
export interface MatchRecords {
  /** Null while the match is live, if it was never dealt, and once its record has expired. */
  match(scopeId: string, id: string): Promise<MatchRecord | null>;
  /** The running score up to this match, if it is a rematch. */
  series(match: MatchSummary): Promise<Series | null>;
  /** Whether a game between these sides, given as user ids, would be unrated as a repeat. */
  wouldRepeat(scopeId: string, sides: readonly (readonly string[])[]): Promise<boolean>;
  stats(scopeId: string, userId: string): Promise<{ readonly wins: number } | null>;
}
