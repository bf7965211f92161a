import { at } from '../../base/list.ts';
import { isPlay, type PublicView } from '../../engine/index.ts';
import type { Message, Row } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { bold, dotted, lines, quoted, sentences, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { tellScores } from '../../words/reckoning.ts';
import { latestMoves, tellConstraints, tellLead, tellMoves } from '../../words/story.ts';
import { EXPLAIN, HAND, TABLE } from '../buttons.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import type { Form } from './fit.ts';
import { endsText } from './in-words.ts';
import { captionOf, keepsScore, tablePicture } from './pictures.ts';
import { BUTTON_ROW, ROOM } from './room.ts';
import { rosterOf } from './roster.ts';
import { roundEndMessage } from './round-end.ts';
import { awaySeats, deadlineText, lacksLine, noticeLines, timedOutText } from './status.ts';
import { voteRows } from './vote.ts';

/**
 * The public message of a match under way. It is made from the public view alone.
 * A brief one leaves the tiles held and the score to its picture.
 */
export function tableMessage(
  words: Words,
  addedTo: AddedTo,
  table: TableView,
  view: PublicView,
  lacks: readonly string[],
  { isBrief, cutsNames }: Form = {},
): Message {
  const { buttons, play } = words;
  const roster = rosterOf(words, table.seats);
  const added = addedTo('table', words, table);
  const rows = [
    row(
      view.result !== null &&
        button(buttons.nextRound, TABLE.next({ table: table.id, round: view.number }), {
          style: 'green',
        }),
      button(buttons.myHand, TABLE.hand({ table: table.id }), { style: 'main' }),
      ...added.buttons,
      button(buttons.more, EXPLAIN.more({ table: table.id })),
    ),
    ...voteRows(words, table),
  ];
  if (view.result) {
    const look = { room: ROOM.public - (rows.length - 1) * BUTTON_ROW, below: [added.text] };
    return { ...roundEndMessage(words, table, view, view.result, roster, look), rows };
  }

  const names = rosterOf(words, table.seats, cutsNames).quoted;
  const cut = view.number === 1 && table.cut;
  const opening = view.history.some(isPlay)
    ? []
    : [cut && play.cut(quoted(cut)), tellLead(words, view, names)];
  const moves = tellMoves(words, view, latestMoves(view), names);
  const story = sentences(...opening, timedOutText(words, table, roster), ...moves);
  const held = view.held.map((count, seat) => `${names[seat]}: ${words.tiles(count)}`);
  const score = keepsScore(view) && words.result.score(tellScores(view.rules, view.scores, names));
  return {
    content: lines(
      dotted(bold(words.presets[table.setup.preset].name), captionOf(words, view)),
      isBrief && story ? small(story) : story,
      dotted(play.toPlay(at(roster.bold, view.turn)), deadlineText(table)),
      sentences(endsText(words, view), ...tellConstraints(words, view)),
      ...noticeLines(words, table, roster),
      !isBrief && lines(small(dotted(...held)), score && small(score)),
      added.text,
      lacksLine(words, lacks),
    ),
    pictures: [tablePicture(words, view, roster, awaySeats(table))],
    rows,
  };
}

/** The way to one's hand from any message but the table's own. */
export const myHandRow = (words: Words, tableId: string): Row =>
  row(button(words.buttons.myHand, HAND.fetch({ table: tableId }), { style: 'main' }));
