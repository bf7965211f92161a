import { fullName, namerOf } from '../../platform/discord/index.ts';
import type { Person } from '../../table/model/index.ts';
import type { Words } from '../../words/en/index.ts';
import type { RankedRow } from '../model/types.ts';
import type { LeaderboardRow } from '../pictures/leaderboard.ts';
import { ratingText } from './leaderboard.ts';

/** Null for someone who has been forgotten. */
type People = readonly (Person | null)[];

/** More names than this would not fit a row. */
const MOST_NAMES = 2;

function listOf(words: Words, people: People, nameOf: (person: Person) => string): string[] {
  const names = people.map((person) => (person ? nameOf(person) : words.seats.forgotten));
  const more = names.length - MOST_NAMES;
  return more > 0 ? [...names.slice(0, MOST_NAMES), `+${more}`] : names;
}

/** Such as "Ana & Ben". `safe` escapes each name. */
export const namesText = (words: Words, people: People, safe: (name: string) => string): string =>
  listOf(words, people, (person) => fullName(person, safe)).join(' & ');

/** Names rows for a picture, so that `everyone` in it can be told apart. */
export function drawnNames(
  words: Words,
  everyone: People,
): (people: People) => LeaderboardRow['names'] {
  const nameOf = namerOf(everyone.filter((person) => person !== null));
  return (people) => [
    listOf(words, people, nameOf).join(' & '),
    listOf(words, people, ({ username }) => username).join(' & '),
    '?',
  ];
}

const figuresText = ({ records }: Words, place: RankedRow): string =>
  records.line(ratingText(place), place.wins, place.games);

export const placeText = (words: Words, place: RankedRow, safe: (name: string) => string): string =>
  `#${place.rank} ${namesText(words, place.people, safe)}: ${figuresText(words, place)}`;
