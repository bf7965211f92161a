import { at } from '../../../base/list.ts';
import type { Participant, Person, Seat, Table } from '../../../table/model/index.ts';
import { finishedAt, hasLeft, isHuman } from '../../../table/model/index.ts';
import { playComputers } from './computer-match.ts';
import { seatsFor } from './plan.ts';
import { type Fixture, isDeserted, seatingOf, tableIdOf, undecidedIn } from './seating.ts';
import { seededHex, seededNumber } from './seeded.ts';
import {
  entrantById,
  isComputer,
  isIn,
  type Outcome,
  type Pairing,
  SIDES,
  type Side,
  type Tournament,
  withMembers,
  withPairings,
} from './tournament.ts';

// How a pairing gets its result: from its table, or without one.

/** A table that is lost before its deal is opened again in a new thread, this often. */
const MAX_REOPENINGS = 2;

type Decided = Pick<Outcome, 'how' | 'winner' | 'scores'>;

export const withPairing = (
  tournament: Tournament,
  { sitting, table }: Fixture,
  change: Partial<Pairing>,
): Tournament =>
  withPairings(tournament, (pairing, ref) =>
    ref.sitting === sitting && ref.table === table ? { ...pairing, ...change } : pairing,
  );

export const withThread = (
  tournament: Tournament,
  table: number,
  threadId: string | null,
): Tournament => {
  const length = Math.max(tournament.threads.length, table + 1);
  const threads = Array.from({ length }, (_, number) => tournament.threads[number] ?? null);
  return { ...tournament, threads: threads.with(table, threadId) };
};

/** The side with more points wins. If they are level, the winner is picked at random. */
function byScore(
  { plan, seed }: Tournament,
  { tableId }: Fixture,
  totals: readonly number[],
): Decided {
  const [first = 0, second = 0] = totals;
  const { target } = plan.setup.rules;
  const scores = [Math.min(first, target), Math.min(second, target)] as const;
  return first === second
    ? { how: 'lot', winner: at(SIDES, seededNumber(seed, tableId) % 2), scores }
    : { how: 'score', winner: first > second ? 0 : 1, scores };
}

const forfeit = (losers: readonly Side[]): Decided => ({
  how: 'forfeit',
  winner: SIDES.find((side) => !losers.includes(side)) ?? null,
  scores: [0, 0],
});

/** Nobody counts as missing just because a moderator closed the table, or it could not be shown. */
function isMissing({ ended, match }: Table, seat: Seat): boolean {
  if (hasLeft(seat)) return true;
  if (!isHuman(seat) || ended?.how === 'moderator' || ended?.how === 'unreachable') return false;
  return match ? seat.presence === 'idle' : !seat.showedUp;
}

/** Those whom the match's record names as winners by forfeit, even if they too went afterwards. */
function forfeitWinners(table: Table): Participant[] {
  const finished = finishedAt(table);
  if (finished?.ending !== 'forfeit') return [];
  return finished.players.filter(({ standing }) => standing?.result === 'won');
}

function verdictAt(tournament: Tournament, fixture: Fixture, table: Table): Decided {
  const [winner] = forfeitWinners(table);
  if (winner) return forfeit(SIDES.filter((side) => side !== winner.side));
  const seatsOn = (side: Side): Seat[] => table.seats.filter((_, seat) => seat % 2 === side);
  const isThere = (seat: Seat): boolean => isHuman(seat) && !isMissing(table, seat);
  const broken = SIDES.filter((side) => seatsOn(side).some((seat) => isMissing(table, seat)));
  const deserted = broken.filter((side) => !seatsOn(side).some(isThere));
  const walkedOut = SIDES.filter((side) => seatsOn(side).some(hasLeft));
  if (deserted.length > 0) return forfeit(deserted);
  if (table.ended?.how === 'agreed') return forfeit(SIDES);
  if (table.ended?.how === 'forfeit' && walkedOut.length === 1) return forfeit(walkedOut);
  return byScore(tournament, fixture, table.match?.round.scores ?? []);
}

/** The entrants of a pairing who have people, none of whom is among these. */
const absentFrom = (
  tournament: Tournament,
  { pairing }: Fixture,
  ids: readonly string[],
): number[] =>
  pairing.sides.flat().filter((id) => {
    const entrant = entrantById(tournament, id);
    const isThere = entrant.members.some(({ person }) => person && ids.includes(person.id));
    return !isComputer(entrant) && !isThere;
  });

/** A pairing's `seated`, from the people at its table in order of play. Null is a computer. */
export const seatedOf = (
  { plan }: Tournament,
  people: readonly (Person | null)[],
): Pairing['seated'] =>
  plan.format === 'pairs'
    ? SIDES.map((side) => people.flatMap((one, seat) => (seat % 2 === side && one ? one.id : [])))
    : undefined;

/** Enters the result of a table that has ended, unless it is in already. Absentees become `away`. */
export function countTable(tournament: Tournament, table: Table): Tournament {
  const fixture = undecidedIn(tournament).find(({ tableId }) => tableId === table.id);
  if (!fixture || !table.ended || tournament.ended) return tournament;
  const isLost = table.ended.how === 'unreachable';
  const kept = isLost ? withThread(tournament, fixture.table, null) : tournament;
  const { attempt } = fixture.pairing;
  if (isLost && !table.match && attempt < MAX_REOPENINGS)
    return withPairing(kept, fixture, {
      attempt: attempt + 1,
      threadId: undefined,
      seated: undefined,
    });

  // Whoever resigns gives up one match, and stays in the tournament.
  const hasGone = (seat: Seat): boolean => isMissing(table, seat) && !seat.resigned;
  const idsOf = (gone: boolean): string[] =>
    table.seats.flatMap((seat) => (hasGone(seat) === gone && seat.person?.id) || []);
  const winnerIds = forfeitWinners(table).flatMap(({ person }) => person?.id ?? []);
  const outcome = {
    ...verdictAt(tournament, fixture, table),
    absent: absentFrom(tournament, fixture, [...idsOf(false), ...winnerIds]),
    wasDealt: table.match !== null,
  };
  return withMembers(
    withPairing(kept, fixture, { outcome, threadId: table.channelId }),
    (member) =>
      isIn(member) && idsOf(true).includes(member.person?.id ?? '')
        ? { ...member, state: 'away', missed: fixture.sitting }
        : member,
  );
}

/** For a table that is no longer stored, such as a damaged one that a moderator has cleared. */
export function countLostTable(tournament: Tournament, tableId: string): Tournament {
  const fixture = undecidedIn(tournament).find((one) => one.tableId === tableId);
  if (!fixture) return tournament;
  const outcome = { ...byScore(tournament, fixture, []), absent: [], wasDealt: false };
  return withPairing(tournament, fixture, { outcome });
}

function withoutTable(tournament: Tournament, fixture: Fixture): Outcome | undefined {
  const { plan, seed } = tournament;
  const ids = seatingOf(tournament, fixture).flatMap((person) => person?.id ?? []);
  const deserted = SIDES.filter((side) => isDeserted(tournament, fixture, side));
  const rest = { absent: absentFrom(tournament, fixture, ids), wasDealt: false };
  if (deserted.length > 0) return { ...forfeit(deserted), ...rest };
  if (ids.length > 0) return undefined;
  const secret = seededHex(seed, fixture.tableId);
  const totals = playComputers(plan.setup.rules, seatsFor(plan.format), secret);
  return { ...byScore(tournament, fixture, totals), ...rest };
}

/** Decides the pairings that need no table: a side has gone, or both are computers. */
export const withWalkovers = (tournament: Tournament): Tournament =>
  undecidedIn(tournament).reduce((decided, fixture) => {
    const outcome = !fixture.pairing.threadId && withoutTable(tournament, fixture);
    return outcome ? withPairing(decided, fixture, { outcome }) : decided;
  }, tournament);

/** The match counts for nobody. Sittings that have been paired stay as they are. */
export const voidTable = (tournament: Tournament, tableId: string): Tournament =>
  withPairings(tournament, (pairing, ref) =>
    tableIdOf(tournament, pairing, ref) === tableId ? { ...pairing, voided: true } : pairing,
  );
