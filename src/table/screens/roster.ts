import { type Character, nameOfCharacter } from '../../computer/index.ts';
import { clip } from '../../platform/delivery/index.ts';
import { distinctNames } from '../../platform/discord/index.ts';
import { bold, plain, quoted } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import type { Names } from '../../words/story.ts';
import type { Person } from '../model/table.ts';

/** The players' names by seat, in each form that a view needs. */
export interface Roster {
  /** For labels and alt text. */
  readonly plain: Names;
  /** For messages. */
  readonly quoted: Names;
  readonly bold: Names;
  /** For the painter, who takes the first that the fonts can draw. */
  readonly drawn: readonly (readonly string[])[];
  readonly computers: readonly boolean[];
  readonly faces?: readonly (Character | undefined)[];
}

/** A result names everyone three times, and must still fit in a message. */
const CROWD = 4;
const CROWDED_NAME = 14;

interface Occupant {
  readonly person: Person | null;
  readonly forgotten?: boolean;
  readonly character?: Character;
}

const isComputer = (seat: Occupant): boolean => !seat.person && !seat.forgotten;

/** Computers of one character are numbered, and so are those of older matches, which have none. */
function computerName(words: Words, seats: readonly Occupant[], seat: number): string {
  const character = seats[seat]?.character;
  const isAlike = (other: Occupant): boolean => isComputer(other) && other.character === character;
  const number = seats.slice(0, seat + 1).filter(isAlike).length;
  if (!character) return words.seats.computer(number);
  const name = nameOfCharacter(character);
  return seats.filter(isAlike).length > 1 ? `${name} ${number}` : name;
}

const letters = new Intl.Segmenter();

/** Such as "Maxi…10", for names that differ only at their ends. */
function withEnding(name: string): string {
  const all = Array.from(letters.segment(name), ({ segment }) => segment);
  return all.length > 7 ? [...all.slice(0, 4), '…', ...all.slice(-2)].join('') : name;
}

const CUTS = [(name: string) => clip(name, 5), (name: string) => clip(name, 9), withEnding];

const shortened = (names: Names): Names =>
  CUTS.map((cut) => names.map(cut)).find((cut) => new Set(cut).size === names.length) ?? names;

/** `cutsNames` makes the `quoted` names as short as they can be told apart, for a crowded message. */
export function rosterOf(words: Words, seats: readonly Occupant[], cutsNames = false): Roster {
  const computers = seats.map(isComputer);
  const computerNumber = (seat: number): number =>
    computers.slice(0, seat + 1).filter(Boolean).length;
  const occupants = seats.map(
    ({ person, forgotten }, seat) =>
      person ?? (forgotten ? words.seats.forgotten : computerName(words, seats, seat)),
  );
  const names = distinctNames(occupants, seats.length > CROWD ? CROWDED_NAME : undefined);
  const fallbacksOf = (seat: number): string[] => {
    const person = seats[seat]?.person;
    if (person) return [person.username, words.seats.seat(seat + 1)];
    return computers[seat] && !seats[seat]?.character ? [`#${computerNumber(seat)}`] : [];
  };
  return {
    plain: names.map(plain),
    quoted: (cutsNames ? shortened(names) : names).map(quoted),
    bold: names.map((name) => bold(quoted(name))),
    drawn: names.map((name, seat) => [name, ...fallbacksOf(seat)]),
    computers,
    faces: seats.map(({ character }) => character),
  };
}
