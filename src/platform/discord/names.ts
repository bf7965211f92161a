import type { Person } from '../../base/person.ts';
import { clip } from '../delivery/message.ts';
import { quoted } from './text.ts';

// Display names are free text: they can be equal, look equal or be invisible. Usernames are unique.

const INVISIBLE = /[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu;
/** Cyrillic and Greek letters, and the Latin ones that they pass for. */
const LOOKALIKES = 'АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον';
const LOOKALIKE = new RegExp(`[${LOOKALIKES}]`, 'g');
const LATIN = 'ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXov';
/** A picture may cut a name after about so many letters, but keeps a number at its end. */
const ALWAYS_SHOWN = 10;
const END_NUMBER = /\d{0,2}$/;

/** Equal for names that a reader could confuse. Pictures drop emoji, so those do not count. */
function lookOf(name: string): string {
  const visible = name.normalize('NFKD').replace(INVISIBLE, '');
  const latin = visible.replace(LOOKALIKE, (letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter);
  const letters = latin
    .toLowerCase()
    .replaceAll('l', 'i')
    .replace(/[^\p{L}\p{N}]/gu, '');
  return letters || visible;
}

/** For each name, whether another in the list looks like it. */
function clashesIn(names: readonly string[]): boolean[] {
  const shown = names
    .map(lookOf)
    .map((look) => `${look.slice(0, ALWAYS_SHOWN)} ${END_NUMBER.exec(look.slice(-2))?.[0]}`);
  return shown.map((look) => shown.indexOf(look) !== shown.lastIndexOf(look));
}

/** The display name, or the username if the display name is invisible. */
export const visibleName = ({ name, username }: Person): string => (lookOf(name) ? name : username);

/** Identifies someone among all of a server's players: "Ana (ana_92)". `safe` escapes each part. */
export function fullName(person: Person, safe: (text: string) => string): string {
  const name = visibleName(person);
  return name.toLowerCase() === person.username
    ? safe(name)
    : `${safe(name)} (${safe(person.username)})`;
}

/**
 * Names that can be told apart from one another. People whose names look alike go by username, and
 * whoever still looks alike is numbered. A string stands for someone who is not a user.
 */
export function distinctNames(all: readonly (Person | string)[], longest = 32): string[] {
  let names = all.map((one) => (typeof one === 'string' ? one : clip(visibleName(one), longest)));
  // Twice, since a username can look like a third person's display name.
  for (const _ of [1, 2]) {
    const clashes = clashesIn(names);
    names = names.map((name, index) => {
      const one = all[index];
      return clashes[index] && typeof one === 'object' ? clip(one.username, longest) : name;
    });
  }
  // A number can in turn match the end of another name, and then all are numbered.
  const numbered = (name: string, index: number): string =>
    `${clip(name, longest - 3)} ${index + 1}`;
  const clashes = clashesIn(names);
  const some = names.map((name, index) => (clashes[index] ? numbered(name, index) : name));
  return clashesIn(some).includes(true) ? names.map(numbered) : some;
}

/** `distinctNames` for a screen on which a person may appear more than once. */
export function namerOf(people: readonly Person[], longest?: number): (person: Person) => string {
  const unique = [...new Map(people.map((person) => [person.id, person])).values()];
  const names = distinctNames(unique, longest);
  return (person) => names[unique.findIndex(({ id }) => id === person.id)] ?? visibleName(person);
}

export const quotedName = (person: Person): string => quoted(visibleName(person));
