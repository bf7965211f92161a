import { at } from '../../base/list.ts';
import type { Hint } from '../../computer/index.ts';
import { isPlay, type SeatView, type Tile } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { bold, dotted, lines, sentences, small } from '../../platform/discord/text.ts';
import { tellHint } from '../../words/advice.ts';
import type { Words } from '../../words/en/index.ts';
import { offeredPass } from '../../words/passes.ts';
import { tellResult, tellSheetTotals } from '../../words/reckoning.ts';
import { tellConstraints, tileText } from '../../words/story.ts';
import { mustChooseEnd } from '../model/play.ts';
import type { TableView } from '../model/view.ts';
import { opening, recentMoves } from './hand-story.ts';
import { handPicture } from './pictures.ts';
import { type Roster, rosterOf } from './roster.ts';
import { awaySeats, deadlineText, noticeLines, timedOutText } from './status.ts';
import { tilePages } from './tile-buttons.ts';

/** The rows of tiles that leave room for a hand's text on a small phone. */
const ROWS_BELOW_TEXT = 2;

/** What the reader has chosen or asked for, which changes a hand's text and picture. */
export interface HandFocus {
  /** Whether the hand has no picture, so that its text must say all that the picture would. */
  readonly textOnly: boolean;
  /** The tile that the reader has tapped and is being asked about. */
  readonly choosing?: Tile;
  readonly hint?: Hint;
}

/** Retells the previous round on a slow clock, where most players miss the pause between rounds. */
function lastRound(
  words: Words,
  { previous, setup, sheet }: TableView,
  view: SeatView,
  roster: Roster,
): string | false {
  const hasPlayed = view.history.some((action) => action.seat === view.seat && isPlay(action));
  if (!previous || setup.pace !== 'slow' || hasPlayed) return false;
  const { rules, number } = view;
  const told = tellResult(words, rules, previous, roster.quoted);
  return lines(
    small(`${words.play.round(number - 1)}: ${sentences(...told)}`),
    ...tellSheetTotals(words, { rules, sheet }, previous, roster.quoted).map(small),
  );
}

function story(words: Words, table: TableView, view: SeatView, roster: Roster): string {
  return sentences(
    opening(words, view, roster.quoted),
    timedOutText(words, table, roster, view.seat),
    ...recentMoves(words, view, roster.quoted),
  );
}

function prompt(
  words: Words,
  table: TableView,
  view: SeatView,
  roster: Roster,
  choosing?: Tile,
): string {
  const { play } = words;
  const stuck = !view.moves.some(isPlay);
  const own = choosing
    ? (mustChooseEnd(view, choosing) ? play.where : play.layIt)(tileText(choosing))
    : dotted(play.yourTurn, stuck && play.mustDraw);
  return lines(
    sentences(
      ...tellConstraints(words, view, roster.quoted),
      view.turn === view.seat && offeredPass(words, view)?.prompt,
    ),
    // Whose turn it is comes last, since a phone cuts a tall message off at the top.
    dotted(
      view.turn === view.seat ? bold(own) : play.toPlay(at(roster.quoted, view.turn)),
      deadlineText(table),
    ),
  );
}

/** The text and picture of a hand, without its buttons. */
export function handBody(
  words: Words,
  table: TableView,
  view: SeatView,
  { textOnly, choosing, hint }: HandFocus,
): Pick<Message, 'content' | 'pictures'> {
  const roster = rosterOf(words, table.seats);
  const chosen = choosing ?? (hint && isPlay(hint.move) ? hint.move.tile : undefined);
  const tiles = tilePages(view).flat();
  const look = {
    tiles: tiles.flat().map(({ tile }) => tile),
    isTall: tiles.length > ROWS_BELOW_TEXT,
    away: awaySeats(table),
    you: words.seats.you,
    lit: chosen && new Set([chosen]),
  };
  return {
    content: lines(
      !choosing && lastRound(words, table, view, roster),
      !choosing && story(words, table, view, roster),
      prompt(words, table, view, roster, choosing),
      hint && tellHint(words, view, hint),
      ...noticeLines(words, table, roster, view.seat),
    ),
    pictures: textOnly ? [] : [handPicture(words, view, roster, look)],
  };
}
