import { at, range } from '../../../base/list.ts';
import { type Character, freeCharacter } from '../../../computer/index.ts';
import type { Person } from '../../../table/model/index.ts';
import { seatsFor } from './plan.ts';
import {
  type Entrant,
  entrantById,
  isComputer,
  isIn,
  isStaying,
  type Pairing,
  type PairingRef,
  peopleOf,
  type Side,
  type Tournament,
} from './tournament.ts';

/** A table's id is its tournament's, then a digit each for its sitting, number and attempt. */
const SUFFIX_LENGTH = 3;

export const tableIdOf = ({ id }: Tournament, { attempt }: Pairing, ref: PairingRef): string =>
  id + [ref.sitting, ref.table, attempt].map((digit) => digit.toString(36)).join('');

/** The id that a table's tournament would have, if it has one. */
export const tournamentIdOf = (tableId: string): string => tableId.slice(0, -SUFFIX_LENGTH);

export interface Fixture extends PairingRef {
  readonly pairing: Pairing;
  readonly tableId: string;
}

/** The pairings of the latest sitting that have no result yet. */
export function undecidedIn(tournament: Tournament): Fixture[] {
  const sitting = tournament.sittings.length - 1;
  return (tournament.sittings[sitting]?.pairings ?? []).flatMap((pairing, table) =>
    pairing.outcome
      ? []
      : { sitting, table, pairing, tableId: tableIdOf(tournament, pairing, { sitting, table }) },
  );
}

/** Who gets a seat on a side. In the knockout, that includes whoever missed their last match. */
function peopleOn(tournament: Tournament, ref: PairingRef, side: Side): Person[] {
  const { stage, pairings } = at(tournament.sittings, ref.sitting);
  const ids = at(pairings, ref.table).sides[side];
  const members = ids.flatMap((id) => entrantById(tournament, id).members);
  return peopleOf(members.filter(stage === 'swiss' ? isIn : isStaying));
}

/** Whether a side was to have people, and none of them is left to be seated. */
export function isDeserted(
  tournament: Tournament,
  { pairing, ...ref }: Fixture,
  side: Side,
): boolean {
  const hadPeople = pairing.sides[side].some((id) => !isComputer(entrantById(tournament, id)));
  return hadPeople && peopleOn(tournament, ref, side).length === 0;
}

/** The seats in order of play, so that partners sit opposite. Null is a computer. */
export function seatingOf(tournament: Tournament, ref: PairingRef): (Person | null)[] {
  const sides = [peopleOn(tournament, ref, 0), peopleOn(tournament, ref, 1)];
  return range(seatsFor(tournament.plan.format)).map(
    (seat) => at(sides, seat % 2)[Math.floor(seat / 2)] ?? null,
  );
}

/** The characters of the computers that are entrants, in order of entry. */
const CHARACTERS: readonly Character[] = ['servo', 'echo', 'duo'];

export const characterOf = ({ entrants }: Tournament, computer: Entrant): Character =>
  at(CHARACTERS, entrants.filter((one) => isComputer(one) && one.id < computer.id).length);

/** The computers' characters, by seat. A computer that is an entrant keeps its own in every match. */
export function charactersAt(tournament: Tournament, fixture: Fixture): (Character | undefined)[] {
  const charactersOf = (entrants: readonly Entrant[]): Character[] =>
    entrants.filter(isComputer).map((one) => characterOf(tournament, one));
  const unseated = fixture.pairing.sides.map((ids) =>
    charactersOf(ids.map((id) => entrantById(tournament, id))),
  );
  const taken: (Character | undefined)[] = charactersOf(tournament.entrants);
  return seatingOf(tournament, fixture).map((person, seat) => {
    if (person) return undefined;
    const character = at(unseated, seat % 2).shift() ?? freeCharacter('normal', taken);
    taken.push(character);
    return character;
  });
}
