import { at } from '../../base/list.ts';
import type { Message, Row } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { fullName, namerOf } from '../../platform/discord/index.ts';
import {
  bold,
  dotted,
  lines,
  plain,
  quoted,
  relativeTime,
  small,
} from '../../platform/discord/text.ts';
import type { MatchSummary, Person } from '../../table/model/index.ts';
import { gameText, rosterOf, scoreText, winnerText } from '../../table/screens/index.ts';
import type { Words } from '../../words/en/index.ts';
import { RECORDS } from '../buttons.ts';
import type { HeadToHead, Score } from '../model/types.ts';
import { HISTORY_DAYS } from '../model/types.ts';
import { leaderboardCard } from '../pictures/leaderboard.ts';
import { ratingText } from './leaderboard.ts';
import { drawnNames } from './places.ts';

const LONGEST_NAME = 16;

type Two = readonly [Person, Person];

/** For someone else's stats. It compares whoever presses it with them. */
export const headToHeadRow = (words: Words, other: Person): Row =>
  row(button(words.seasons.headToHead, RECORDS.versus({ user: other.id })));

function scoreLine(
  { seasons }: Words,
  names: readonly string[],
  [games, wins, losses]: Score,
): string {
  const ties = games - wins - losses;
  return dotted(`${names[0]} ${wins}`, `${names[1]} ${losses}`, ties > 0 && seasons.ties(ties));
}

function meetingLine(words: Words, two: Two, match: MatchSummary): string {
  const sides = two.flatMap(
    ({ id }) => match.players.find((seat) => seat.person?.id === id)?.side ?? [],
  );
  return small(
    dotted(
      winnerText(words, match, rosterOf(words, match.players).quoted),
      scoreText(words, match, sides),
      gameText(words, match.setup),
      relativeTime(match.endedAt),
    ),
  );
}

/** Every score is in the order of `two`. */
export function headToHeadMessage(words: Words, two: Two, record: HeadToHead): Message {
  const { records, seasons } = words;
  const { thisSeason, lately, together, meetings } = record;
  const [season, days] = [records.season(record.season), seasons.days(HISTORY_DAYS)];
  const asPartners = together[0] > 0 ? seasons.together(together[1], together[0]) : '';
  const told = (safe: (name: string) => string): string =>
    dotted(seasons.headToHead, seasons.versus(fullName(two[0], safe), fullName(two[1], safe)));
  function scoresOf(safe: (name: string) => string): string[] {
    const names = two.map((person) => safe(namerOf(two, LONGEST_NAME)(person)));
    return [
      `${season}: ${scoreLine(words, names, thisSeason)}`,
      `${seasons.lastDays(HISTORY_DAYS)}: ${scoreLine(words, names, lately)}`,
      asPartners,
    ];
  }
  const namesOf = drawnNames(words, two);
  const winsOf = ([, ...wins]: Score, index: number): number => at(wins, index);
  const leadOf = (index: number): number =>
    winsOf(thisSeason, index) - winsOf(thisSeason, 1 - index) ||
    winsOf(lately, index) - winsOf(lately, 1 - index);
  const rows = two.map((person, index) => ({
    rank: leadOf(index) < 0 ? 2 : 1,
    names: namesOf([person]),
    cells: [
      `${winsOf(thisSeason, index)}`,
      `${winsOf(lately, index)}`,
      ratingText(at(record.figures, index)),
    ],
    provisional: false,
    isAsker: false,
  }));
  const scene = {
    title: seasons.headToHead,
    subtitle: seasons.winsAgainst,
    columns: [seasons.season, days, records.by.rating],
    rows: rows.sort((a, b) => a.rank - b.rank),
    asker: null,
    footnote: asPartners,
  };
  return {
    content: lines(
      bold(told(quoted)),
      scoresOf(quoted)[0],
      meetings.length > 0 && `${seasons.latest}:`,
      ...meetings.map((match) => meetingLine(words, two, match)),
    ),
    pictures: [{ ...leaderboardCard(scene), alt: lines(told(plain), ...scoresOf(plain)) }],
  };
}
