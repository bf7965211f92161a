import type { PublicView } from '../../engine/index.ts';
import type { Message, Picture, Row } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { dotted, lines, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { tellScores } from '../../words/reckoning.ts';
import { EXPLAIN, MATCH } from '../buttons.ts';
import type { MatchRecord } from '../model/record.ts';
import type { AddedTo } from './additions.ts';
import { headlineOf, winningSeats } from './outcome.ts';
import { keepsScore, showdownPicture } from './pictures.ts';
import { type Roster, rosterOf } from './roster.ts';
import { reckoningLines } from './round-end.ts';
import { victoryPicture } from './victory.ts';

/** A victory card, or every hand if the match was played out and nobody won. */
function picturesOf(
  words: Words,
  record: MatchRecord,
  view: PublicView,
  roster: Roster,
): Picture[] {
  if (winningSeats(record).length > 0) return [victoryPicture(words, record, view, roster)];
  if (record.ending !== 'played' || !view.result) return [];
  const { hands } = view.result;
  const headline = (): string => headlineOf(words, record, []);
  return [showdownPicture(words, view, roster, { hands, headline, winners: [] })];
}

function ratingLine(words: Words, record: MatchRecord, roster: Roster): string {
  const reason = record.voided ? 'voided' : record.unrated;
  if (reason) return small(words.result.unrated[reason]);
  const changes = record.players.map(({ rating }, seat) => {
    if (!rating) return false;
    const change = rating.after - rating.before;
    return `${roster.quoted[seat]}: ${rating.after} (${change < 0 ? '−' : '+'}${Math.abs(change)})`;
  });
  return small(
    changes.some(Boolean) ? words.result.ratings(dotted(...changes)) : words.result.unrecorded,
  );
}

function resultRows(words: Words, addedTo: AddedTo, record: MatchRecord): Row[] {
  const { buttons } = words;
  const { id: table, solo } = record;
  return [
    row(
      !solo && button(buttons.rematch, MATCH.rematch({ table }), { style: 'green' }),
      ...addedTo('result', words, record).buttons,
      !solo && button(buttons.scores, MATCH.scores({ table })),
    ),
    row(
      ...addedTo('match', words, table).buttons,
      button(buttons.fairDeal, EXPLAIN.fair({ table })),
    ),
  ];
}

/** How a match ended. With the last round's view, it also shows that round's hands and sums. */
export function resultMessage(
  words: Words,
  addedTo: AddedTo,
  record: MatchRecord,
  view?: PublicView,
): Message {
  const { result: said } = words;
  const { ending, setup } = record;
  const roster = rosterOf(words, record.players);
  const last = ending === 'played' && view?.result;
  const absent = roster.quoted.filter(
    (_, seat) => record.players[seat]?.absent && record.players[seat].standing,
  );
  return {
    content: lines(
      `## ${dotted(headlineOf(words, record, roster.quoted), words.presets[setup.preset].name)}`,
      ending === 'played' && record.log.some(({ overtime }) => overtime) && `⏱️ ${said.timeUp}`,
      ending !== 'played' && !record.solo && said.endings[ending],
      last
        ? reckoningLines(words, view, last, roster)
        : keepsScore(setup) && said.score(tellScores(setup.rules, record.scores, roster.quoted)),
      absent.length > 0 && said.absent(absent),
      !record.solo && ratingLine(words, record, roster),
      addedTo('result', words, record).text,
    ),
    pictures: view ? picturesOf(words, record, view, roster) : [],
    rows: resultRows(words, addedTo, record),
  };
}
