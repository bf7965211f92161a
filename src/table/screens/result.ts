import type { PublicView } from '../../engine/view.ts';
import { REVIEW } from '../../features/review/buttons.ts';
import { soloResultRows, soloVerdict } from '../../features/solo/screens/result.ts';
import { WATCHING } from '../../features/watching/buttons.ts';
import type { Message, Picture, Row } from '../../platform/delivery/message.ts';
import { button, row } from '../../platform/discord/components.ts';
import { dotted, lines, small } from '../../platform/discord/text.ts';
import { RECORDS } from '../../records/buttons.ts';
import type { MatchRecord } from '../../records/model/types.ts';
import type { Words } from '../../words/en/index.ts';
import { tellScores } from '../../words/reckoning.ts';
import { EXPLAIN, MATCH } from '../buttons.ts';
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

const tableRows = ({ buttons }: Words, { id }: MatchRecord): Row[] => [
  row(
    button(buttons.rematch, MATCH.rematch({ table: id }), { style: 'green' }),
    button(buttons.leaderboard, RECORDS.leaderboard()),
    button(buttons.scores, MATCH.scores({ table: id })),
  ),
  row(
    button(buttons.replay, WATCHING.replay({ table: id })),
    button(buttons.review, REVIEW.review({ table: id })),
    button(buttons.fairDeal, EXPLAIN.fair({ table: id })),
  ),
];

/** How a match ended. With the last round's view, it also shows that round's hands and sums. */
export function resultMessage(words: Words, record: MatchRecord, view?: PublicView): Message {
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
      record.solo ? soloVerdict(words, record) : ratingLine(words, record, roster),
    ),
    pictures: view ? picturesOf(words, record, view, roster) : [],
    rows: (record.solo ? soloResultRows : tableRows)(words, record),
  };
}
