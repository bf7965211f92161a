import type { PresetName } from '../../engine/index.ts';
import type {
  Finished,
  MatchSummary,
  Participant,
  Person,
  RatingChange,
} from '../../table/model/index.ts';
import type { LifetimeChange } from './lifetime.ts';
import type { Board, Tally } from './tally.ts';

/**
 * A player's pseudonymous id, made from their first match and seat. Only one document links it to
 * a user, so deleting that document anonymises them in every match at once.
 */
export type Alias = string;

/** A seat of a finished match as it is stored, with an alias in place of the person. */
export interface StoredSeat extends Omit<Participant, 'person'> {
  /** Null for a computer. */
  readonly alias: Alias | null;
  readonly rating: RatingChange | null;
}

export interface Player {
  readonly alias: Alias;
  readonly person: Person;
}

export interface Server {
  readonly season: number;
  /** When the bot left, or the scope was last used without it. Null while it has the bot. */
  readonly removedAt: number | null;
  /** Its data is being deleted, and that can no longer be called off. */
  readonly purging: boolean;
  /** The month under way at the latest change of zone. No earlier one opens again. */
  readonly earliestMonth?: string;
}

export const NEW_SERVER: Server = { season: 1, removedAt: null, purging: false };

export interface StoredSummary extends Omit<MatchSummary, 'players'> {
  readonly seats: readonly StoredSeat[];
}

/** What a match added to one board. */
export interface BoardChanges {
  readonly board: Board;
  readonly changes: readonly (readonly [Alias, Tally])[];
}

/** The large parts of a match, stored apart so that lists need not read them. */
export interface MatchDetail extends Pick<Finished, 'seed' | 'sheet' | 'log' | 'autoMoves'> {
  /** The changes on each board, kept so that voiding can subtract them. */
  readonly postings: readonly BoardChanges[];
  /** For each player for whom it counted, the match's number in their `Form`. */
  readonly careers: readonly (readonly [Alias, number])[];
  /** What it added to each lifetime. Missing for a match from before format 4. */
  readonly lifetimes?: readonly (readonly [Alias, LifetimeChange])[];
}

/** The rated wins of each side of one line-up on one day. */
export type DayWins = Readonly<Record<string, number>>;

/** A player's pairs of one season, with the presets that each has played. */
export type PairsOf = Readonly<Record<string, readonly PresetName[]>>;
