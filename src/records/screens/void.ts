import { at } from '../../base/list.ts';
import { clip, type Message } from '../../platform/delivery/index.ts';
import { confirmMessage, fullName } from '../../platform/discord/index.ts';
import {
  bold,
  dotted,
  lines,
  localTime,
  quoted,
  sentences,
  small,
} from '../../platform/discord/text.ts';
import type { MatchSummary } from '../../table/model/index.ts';
import {
  gameText,
  rosterOf,
  scoreText,
  seatsWhere,
  winnerText,
  winningSeats,
} from '../../table/screens/index.ts';
import type { Words } from '../../words/en/index.ts';
import type { Names } from '../../words/story.ts';
import { VOID } from '../buttons.ts';

/** Discord's limit for an autocomplete choice. */
export const LONGEST_CHOICE = 100;

/** The winners, the score with theirs first, and the other players. */
function outcomeOf(
  words: Words,
  match: MatchSummary,
  names: Names,
): [string, string | false, string | false] {
  const others = seatsWhere(match, ({ standing }) => standing?.result !== 'won');
  const sides = new Set(
    [...winningSeats(match), ...others].map((seat) => at(match.players, seat).side),
  );
  return [
    winnerText(words, match, names),
    scoreText(words, match, [...sides]),
    others.length > 0 && words.records.against(others.map((seat) => at(names, seat))),
  ];
}

/** A choice cannot hold a timestamp that the client would localise, so it gives UTC. */
function matchText(words: Words, match: MatchSummary): string {
  const when = new Date(match.endedAt).toISOString().slice(5, 16).replace('T', ' ');
  return dotted(
    `${when} UTC`,
    ...outcomeOf(words, match, rosterOf(words, match.players).plain),
    gameText(words, match.setup),
  );
}

export const matchChoice = (words: Words, match: MatchSummary): string =>
  clip(matchText(words, match), LONGEST_CHOICE);

/** All by which a moderator may search for a match. */
export const matchKeywords = (words: Words, match: MatchSummary): string =>
  [
    matchText(words, match),
    match.id,
    ...match.players.flatMap(({ person }) => (person ? [person.name, person.username] : [])),
  ].join(' ');

/** The match in full, with the rating changes that voiding takes back: `isBrief` in small print. */
export function voidDetails(words: Words, match: MatchSummary, isBrief = false): string {
  const [winners, score, others] = outcomeOf(words, match, rosterOf(words, match.players).quoted);
  const item = (text: string): string => (isBrief ? small(text) : `- ${text}`);
  const changes = match.players.map(
    ({ person, rating }) =>
      person && rating && item(`${fullName(person, quoted)}: ${rating.before} → ${rating.after}`),
  );
  return lines(
    sentences(bold(winners), others),
    dotted(gameText(words, match.setup), score),
    localTime(match.endedAt),
    ...changes,
  );
}

export const voidQuestion = (
  words: Words,
  match: MatchSummary,
  warnings: readonly string[],
): Message =>
  confirmMessage(
    words,
    lines(words.admin.voidAsk(voidDetails(words, match, warnings.length > 0)), ...warnings),
    VOID.void({ match: match.id }),
  );
