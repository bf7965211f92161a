import { isServer } from '../../base/scope.ts';
import type { PublicView } from '../../engine/index.ts';
import type { Message, Picture } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { bold, dotted, small } from '../../platform/discord/text.ts';
import { leastShowdownHeight, leastVictoryHeight } from '../../render/index.ts';
import type { Words } from '../../words/en/index.ts';
import { sideNames, tellScores } from '../../words/reckoning.ts';
import { EXPLAIN, MATCH } from '../buttons.ts';
import { isWonByResignation, type MatchRecord } from '../model/record.ts';
import type { Series } from '../model/series.ts';
import type { AddedTo } from './additions.ts';
import { departuresText, gameText, headlineOf, tellRatings, winningSeats } from './outcome.ts';
import { keepsScore, showdownPicture } from './pictures.ts';
import { BUTTON_ROW, COMMAND_LINE, type Detail, ROOM, shareRoom } from './room.ts';
import { type Roster, rosterOf } from './roster.ts';
import { endingDetails, roundMessage } from './round-end.ts';
import { victoryPicture } from './victory.ts';

/** A victory card, or every hand if the match was played out and nobody won. */
function pictureOf(
  words: Words,
  record: MatchRecord,
  roster: Roster,
  view?: PublicView,
): { least: number; within(height: number): Picture } | undefined {
  if (view && winningSeats(record).length > 0) {
    const isRated = tellRatings(words, record, roster.plain) !== false;
    return {
      least: leastVictoryHeight(record.scores.length, record.players.length, isRated),
      within: (height) => victoryPicture(words, record, view, roster, height),
    };
  }
  if (record.ending !== 'played' || !view?.result) return undefined;
  const { hands } = view.result;
  const headline = (): string => headlineOf(words, record, []);
  return {
    least: leastShowdownHeight(hands.length, false),
    within: (height) =>
      showdownPicture(words, view, roster, { hands, headline, winners: [], height }),
  };
}

/** The ratings' changes, which a victory card also has, or why there are none. */
function ratingDetail(words: Words, record: MatchRecord, roster: Roster): Detail {
  const reason = record.voided ? 'voided' : record.unrated;
  const changes = !reason && tellRatings(words, record, roster.quoted);
  if (changes) return { text: small(changes), need: 1 };
  return { text: small(reason ? words.result.unrated[reason] : words.result.unrecorded), need: 7 };
}

function roomFor({ solo, scopeId, isFixture }: MatchRecord): number {
  if (solo) return ROOM.private - COMMAND_LINE;
  // A fixture's footer, or a chat's own score, is added afterwards.
  return isFixture || !isServer(scopeId) ? ROOM.public - BUTTON_ROW : ROOM.public;
}

/** With more than two sides, only those that have won are named. */
function seriesLine(words: Words, record: MatchRecord, series: Series, roster: Roster): string {
  const { wins, draws } = series;
  const tally = sideNames(record.setup.rules, roster.quoted).map(
    (name, side) => (wins.length === 2 || wins[side] !== 0) && `${name}: ${wins[side]}`,
  );
  return words.result.series(dotted(...tally, draws > 0 && words.result.draws(draws)));
}

/** Who won a match, and why. `view` is of its last round. */
export function resultMessage(
  words: Words,
  addedTo: AddedTo,
  record: MatchRecord,
  series: Series | null,
  view?: PublicView,
  isTextOnly = false,
): Message {
  const { result: said, buttons } = words;
  const { id: table, ending, setup, solo } = record;
  const roster = rosterOf(words, record.players);
  const picture = isTextOnly ? undefined : pictureOf(words, record, roster, view);
  const added = addedTo('result', words, record);
  const last = ending === 'played' && view?.result;
  const score = keepsScore(setup) && tellScores(setup.rules, record.scores, roster.quoted);
  const { content, pictureHeight } = shareRoom(roomFor(record), picture?.least ?? 0, [
    `## ${headlineOf(words, record, roster.quoted)}`,
    ending === 'played' && record.log.some(({ overtime }) => overtime) && `⏱️ ${said.timeUp}`,
    { text: ending !== 'played' && !solo && !isWonByResignation(record) && said.endings[ending] },
    ...(last
      ? endingDetails(words, view, last, roster, {
          listsHands: isTextOnly,
          namesRound: view.number > 1,
        })
      : []),
    { text: score && bold(said.score(score)), need: picture && 6 },
    { text: departuresText(words, record, roster.quoted) },
    { text: series && seriesLine(words, record, series, roster) },
    !solo && ratingDetail(words, record, roster),
    added.text,
  ]);
  return {
    content,
    pictures: picture ? [picture.within(pictureHeight)] : [],
    rows: [
      row(
        !solo && button(buttons.rematch, MATCH.rematch({ table }), { style: 'green' }),
        ...added.buttons,
        ...addedTo('match', words, table).buttons,
        button(buttons.more, MATCH.resultMore({ table })),
      ),
    ],
  };
}

/** A result's `More`: the last round with every hand, and the buttons that a result has no room for. */
export function resultMoreMessage(
  words: Words,
  addedTo: AddedTo,
  record: MatchRecord,
  view?: PublicView,
): Message {
  const { buttons } = words;
  const table = record.id;
  const roster = rosterOf(words, record.players);
  const heading = gameText(words, record.setup);
  return {
    ...(view?.result
      ? roundMessage(words, view, view.result, roster, { room: ROOM.private, heading })
      : { content: bold(heading) }),
    rows: [
      row(
        button(buttons.scores, MATCH.scores({ table })),
        button(buttons.fairDeal, EXPLAIN.fair({ table })),
        button(buttons.download, MATCH.download({ table })),
        ...addedTo('resultMore', words, record).buttons,
      ),
    ],
  };
}
