import { at } from '../base/list.ts';
import type { Character } from '../computer/rivals/characters.ts';
import type { Seed } from '../engine/deal/shuffle.ts';
import {
  type Match,
  meritsOf,
  type Outcome,
  outcomeOf,
  placesOf,
  type RoundLog,
  type SheetRow,
} from '../engine/match.ts';
import { sideOf, sidesOf } from '../engine/sides.ts';
import type { AutoMoves } from './auto-moves.ts';
import {
  beganWithComputer,
  type Ending,
  hasLeft,
  isHuman,
  isNoShow,
  type Person,
  type Seat,
  type Setup,
  type Table,
  type TableRef,
} from './table.ts';

export interface Standing {
  /** How many sides finished ahead. Someone who was absent is behind every side. */
  readonly place: number;
  readonly result: 'won' | 'lost' | 'tied';
}

export interface Participant {
  /** Null for a computer, and for someone who has had their data deleted. */
  readonly person: Person | null;
  readonly forgotten: boolean;
  readonly character?: Character;
  readonly side: number;
  /** A computer held this person's seat at the end, so they take the loss. */
  readonly absent: boolean;
  /** Null when it does not count for them: it was unfinished, they never came, or their partner went. */
  readonly standing: Standing | null;
}

export type Unrated = 'unfinished' | 'computers' | 'no-show';

/** A match that is over, as it is handed to the records. */
export interface Finished extends TableRef, Pick<Table, 'ephemeral' | 'hinted'> {
  readonly endedAt: number;
  readonly ending: Ending;
  readonly setup: Setup;
  /** By seat. */
  readonly players: readonly Participant[];
  readonly unrated: Unrated | null;
  /** Its result counts in a competition, even if it is unrated. */
  readonly isFixture?: true;
  readonly seed: Seed;
  /** The final totals by side. */
  readonly scores: readonly number[];
  /** One row for each round that was played out; the log may hold an unfinished one as well. */
  readonly sheet: readonly SheetRow[];
  readonly log: readonly RoundLog[];
  /** Missing when it is not known who made the moves: see `Table`. */
  readonly autoMoves?: readonly AutoMoves[];
}

/** Only leaving can be claimed as a forfeit: someone whose time ran out may be back in a minute. */
const isAbsent = (seat: Seat, ending: Ending): boolean =>
  hasLeft(seat) || (ending === 'played' && isHuman(seat) && seat.presence === 'idle');

/** Whole sides come before broken ones, and otherwise the score decides. */
function forfeitOutcome({ rules, round }: Match, broken: readonly boolean[]): Outcome {
  const byScore = placesOf(meritsOf(rules, round.scores));
  return {
    winners: [],
    places: byScore.map((place, side) => (broken[side] ? broken.length : place)),
  };
}

function standingsOf(table: Table, match: Match, ending: Ending): (Standing | null)[] {
  const absent = table.seats.map((seat) => isAbsent(seat, ending));
  const sides = sidesOf(match.rules, absent.length).map((seats) =>
    seats.map((seat) => at(absent, seat)),
  );
  const broken = sides.map((absences) => absences.includes(true));
  const outcome = ending === 'forfeit' ? forfeitOutcome(match, broken) : outcomeOf(match);
  if (!outcome) return table.seats.map(() => null);

  // Sides are placed among those who stayed, so a seat that a computer carried cannot beat anyone.
  const stayed = outcome.places.filter((_, side) => at(sides, side).includes(false));
  const sharesWin = outcome.winners.length > 1;
  return absent.map((gone, number): Standing | null => {
    const seat = at(table.seats, number);
    if (isNoShow(seat)) return null;
    if (gone) return { place: sides.length, result: 'lost' };
    const side = sideOf(match.rules, number);
    const own = at(outcome.places, side);
    const place = stayed.filter((other) => other < own).length;
    const level = stayed.filter((other) => other === own).length > 1;
    const result = place > 0 ? 'lost' : level && !sharesWin ? 'tied' : 'won';
    const letDown = broken[side] && (ending === 'forfeit' ? result !== 'won' : result === 'lost');
    return letDown ? null : { place, result };
  });
}

/** Why the match at this table would not be rated if it were played to its end. */
export function unratedAt(table: Table): Unrated | null {
  if (beganWithComputer(table)) return 'computers';
  return table.match && table.seats.some(isNoShow) ? 'no-show' : null;
}

/** The record of a table that has ended, unless it never got past its lobby. */
export function finishedAt(table: Table): Finished | undefined {
  const { match, ended } = table;
  if (!match || !ended) return undefined;
  const standings = standingsOf(table, match, ended.how);
  return {
    scopeId: table.scopeId,
    id: table.id,
    endedAt: ended.at,
    ending: ended.how,
    setup: table.setup,
    players: table.seats.map((seat, number) => ({
      person: seat.person,
      character: isHuman(seat) ? undefined : seat.character,
      side: sideOf(match.rules, number),
      forgotten: !isHuman(seat) && seat.forgotten === true,
      absent: isAbsent(seat, ended.how),
      standing: standings[number] ?? null,
    })),
    unrated: standings.some((standing) => standing !== null) ? unratedAt(table) : 'unfinished',
    seed: match.seed,
    scores: match.round.scores,
    sheet: match.sheet,
    log: match.log,
    autoMoves: table.autoMoves,
    ephemeral: table.ephemeral,
    hinted: table.hinted,
    isFixture: table.booking?.fixture && true,
  };
}
