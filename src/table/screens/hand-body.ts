import { at } from '../../base/list.ts';
import type { Hint } from '../../computer/index.ts';
import { isPlay, type SeatView, type Tile } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { bold, dotted, lines, sentences, small } from '../../platform/discord/text.ts';
import { tellHint } from '../../words/advice.ts';
import { countFor } from '../../words/count.ts';
import type { Words } from '../../words/en/index.ts';
import { offeredPass } from '../../words/passes.ts';
import { type Names, tellConstraints, tileText } from '../../words/story.ts';
import { mustChooseEnd } from '../model/play.ts';
import type { HandView } from '../model/story.ts';
import { isCounting, type TableView } from '../model/view.ts';
import type { Form } from './fit.ts';
import { storyText } from './hand-story.ts';
import { endsText, tableInWords } from './in-words.ts';
import { handPicture } from './pictures.ts';
import { rosterOf } from './roster.ts';
import { awaySeats, deadlineText, noticeLines } from './status.ts';
import { tilePages } from './tile-buttons.ts';

/** The rows of tiles that leave room for a hand's text on a small phone. */
const ROWS_BELOW_TEXT = 2;

/** What the reader has chosen or asked for, which changes a hand's text and picture. */
export interface HandFocus extends Omit<Form, 'isInWords'> {
  /** Whether the hand has no picture, so that its text must say all that the picture would. */
  readonly textOnly: boolean;
  /** The tile that the reader has tapped and is being asked about. */
  readonly choosing?: Tile;
  readonly hint?: Hint;
}

function turnLine(
  words: Words,
  table: TableView,
  view: SeatView,
  names: Names,
  choosing?: Tile,
): string {
  const { play } = words;
  const stuck = !view.moves.some(isPlay);
  const own = choosing
    ? (mustChooseEnd(view, choosing) ? play.where : play.layIt)(tileText(choosing))
    : dotted(play.yourTurn, stuck && play.mustDraw);
  return dotted(
    view.turn === view.seat ? bold(own) : play.toPlay(at(names, view.turn)),
    deadlineText(table),
  );
}

/** The text and picture of a hand, without its buttons. */
export function handBody(
  words: Words,
  table: TableView,
  view: HandView,
  { textOnly, choosing, hint, isBrief = false, cutsNames, omitsUnseen }: HandFocus,
): Pick<Message, 'content' | 'pictures'> {
  const roster = rosterOf(words, table.seats);
  const told = rosterOf(words, table.seats, cutsNames);
  const chosen = choosing ?? (hint && isPlay(hint.move) ? hint.move.tile : undefined);
  const tiles = tilePages(view).flat();
  const count = isCounting(table) ? countFor(view, omitsUnseen) : undefined;
  const look = {
    tiles: tiles.flat().map(({ tile }) => tile),
    isTall: tiles.length > ROWS_BELOW_TEXT,
    away: awaySeats(table),
    you: words.seats.you,
    lit: chosen && new Set([chosen]),
    count,
  };
  const ends = sentences(
    endsText(words, view, { reader: view.seat, withCounts: textOnly }),
    ...tellConstraints(words, view),
    view.turn === view.seat && offeredPass(words, view)?.prompt,
  );
  return {
    content: lines(
      textOnly && tableInWords(words, view, told, isBrief, count),
      !choosing && !hint && storyText(words, table, view, told, isBrief),
      isBrief && ends ? small(ends) : ends,
      // Whose turn it is comes last, since a phone cuts a tall message off at the top.
      turnLine(words, table, view, told.quoted, choosing),
      hint && tellHint(words, view, hint),
      ...noticeLines(words, table, roster, view.seat),
    ),
    pictures: textOnly ? [] : [handPicture(words, view, roster, look)],
  };
}
