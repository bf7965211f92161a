import { at } from '../../base/list.ts';
import type { Page } from '../../base/paging.ts';
import type { Message, Row } from '../../platform/delivery/index.ts';
import { row } from '../../platform/discord/components.ts';
import { namerOf, pageLabel, pagingRows } from '../../platform/discord/index.ts';
import {
  bold,
  dotted,
  lines,
  quoted,
  relativeTime,
  small,
  title,
} from '../../platform/discord/text.ts';
import type { MatchSummary, Person, RecordedPlayer } from '../../table/model/index.ts';
import { isWonByResignation, type Standing } from '../../table/model/index.ts';
import {
  type AddedTo,
  gameText,
  rosterOf,
  scoreText,
  seatsWhere,
} from '../../table/screens/index.ts';
import type { Words } from '../../words/en/index.ts';
import { RECORDS } from '../buttons.ts';
import { HISTORY_DAYS } from '../model/types.ts';

const NUMBERS = ['1️⃣', '2️⃣', '3️⃣'];
const LONGEST_NAME = 14;
const OPPONENTS_NAMED = 3;

function resultOf(
  match: MatchSummary,
  own: RecordedPlayer,
  { result }: Standing,
): keyof Words['records']['results'] {
  if (own.absent) return own.resigned ? 'resigned' : 'forfeited';
  if (match.ending !== 'forfeit' || result !== 'won') return result;
  return isWonByResignation(match) ? 'byResignation' : 'byForfeit';
}

function resultText({ records }: Words, match: MatchSummary, own: RecordedPlayer): string {
  const { results } = records;
  if (match.voided) return bold(results.voided);
  if (!own.standing) return bold(results.none);
  const result = bold(results[resultOf(match, own, own.standing)]);
  if (!own.rating) return `${result} (${records.unrated})`;
  const change = own.rating.after - own.rating.before;
  return `${result} (${change < 0 ? '−' : '+'}${Math.abs(change)})`;
}

/** Two lines: the result, then the other players and the score, one's own side first. */
function matchLines(
  words: Words,
  match: MatchSummary,
  userId: string,
  nameOf: (person: Person) => string,
): string {
  const { records } = words;
  const seat = match.players.findIndex((player) => player.person?.id === userId);
  const own = at(match.players, seat);
  const roster = rosterOf(words, match.players);
  const names = match.players.map(({ person }, other) =>
    person ? quoted(nameOf(person)) : at(roster.quoted, other),
  );
  const [partner] = seatsWhere(match, (player) => player !== own && player.side === own.side);
  const opponents = seatsWhere(match, (player) => player.side !== own.side);
  const named = opponents.slice(0, OPPONENTS_NAMED).map((other) => at(names, other));
  if (opponents.length > named.length) named.push(records.more(opponents.length - named.length));
  const sides = new Set([seat, ...opponents].map((other) => at(match.players, other).side));
  return lines(
    dotted(resultText(words, match, own), gameText(words, match.setup)),
    small(
      dotted(
        partner === undefined
          ? records.against(named)
          : records.withAgainst(at(names, partner), named),
        scoreText(words, match, [...sides]),
        relativeTime(match.endedAt),
      ),
    ),
  );
}

/** The first button carries the match's number in the list. */
function matchRows(words: Words, addedTo: AddedTo, id: string, number: string): Row[] {
  const [first, ...others] = addedTo('match', words, id).buttons;
  return first ? [row({ ...first, emoji: { name: number } }, ...others)] : [];
}

export function historyMessage(
  words: Words,
  addedTo: AddedTo,
  userId: string,
  page: Page<MatchSummary>,
): Message {
  const { records } = words;
  if (page.total === 0) return { content: records.noHistory(HISTORY_DAYS) };
  const people = page.rows.flatMap(({ players }) => players.flatMap(({ person }) => person ?? []));
  const nameOf = namerOf(people, LONGEST_NAME);
  return {
    content: lines(
      title(dotted(records.history, pageLabel(words, page))),
      ...page.rows.map(
        (match, index) => `${NUMBERS[index]} ${matchLines(words, match, userId, nameOf)}`,
      ),
      page.page === page.pages && small(records.retention(HISTORY_DAYS)),
    ),
    rows: [
      ...page.rows.flatMap(({ id }, index) => matchRows(words, addedTo, id, at(NUMBERS, index))),
      ...pagingRows(words, page, (number) => RECORDS.history({ page: number })),
    ],
  };
}
