import { at } from '../../base/list.ts';
import type { Hint } from '../../computer/index.ts';
import { isPlay, type SeatView, sameMove, type Tile } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { BUTTONS_A_ROW, type Button, button, row } from '../../platform/discord/components.ts';
import { bold, dotted, lines, sentences, small } from '../../platform/discord/text.ts';
import { tellHint } from '../../words/advice.ts';
import type { Words } from '../../words/en/index.ts';
import { offeredPass } from '../../words/passes.ts';
import { tellResult, tellSheetTotals } from '../../words/reckoning.ts';
import { tellConstraints, tileText } from '../../words/story.ts';
import { EXPLAIN, HAND, MATCH } from '../buttons.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import { opening, recentMoves } from './hand-story.ts';
import { endRows, type MoveIds, tileRows } from './move-rows.ts';
import { handPicture, playableIn } from './pictures.ts';
import { type Roster, rosterOf } from './roster.ts';
import { roundEndMessage } from './round-end.ts';
import { awaySeats, deadlineText, noticeLines, timedOutText } from './status.ts';
import { tilePages } from './tile-buttons.ts';

/** The rows of tiles that leave room for a hand's text on a small phone. */
const ROWS_BELOW_TEXT = 2;

/** What a hand shows for the moment. It lives in the message alone, and is never stored. */
export interface HandMode {
  readonly note?: string;
  readonly page?: number;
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
    ? play.where(tileText(choosing))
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

const refreshButton = (words: Words, table: TableView, page = 0): Button =>
  button(words.buttons.refresh, HAND.refresh({ table: table.id, page }));

const moveIdsAt = ({ id: table, step }: TableView): MoveIds => ({
  tile: (tile) => HAND.play({ table, step, tile }),
  end: (tile, end) => HAND.play({ table, step, tile, end }),
  draw: HAND.draw({ table, step }),
  pass: HAND.pass({ table, step }),
  page: (page, tag) => HAND.refresh({ table, page, tag }),
});

/** One player's private message. It is made from that seat's view alone. */
export function handMessage(
  words: Words,
  addedTo: AddedTo,
  table: TableView,
  view: SeatView,
  mode: HandMode = {},
): Message {
  const { buttons } = words;
  const roster = rosterOf(words, table.seats);
  const note = mode.note && `⚠️ ${mode.note}`;
  if (view.result) {
    const { content, pictures } = roundEndMessage(words, table, view, view.result, roster);
    const next = button(buttons.nextRound, HAND.ready({ table: table.id, round: view.number }), {
      style: 'green',
    });
    const scores = button(buttons.scores, MATCH.scores({ table: table.id }));
    return {
      content: lines(note, content),
      pictures,
      rows: [row(next, scores, refreshButton(words, table))],
    };
  }

  const choosing = mode.choosing && playableIn(view).has(mode.choosing) ? mode.choosing : undefined;
  const hint = view.moves.some((move) => mode.hint && sameMove(move, mode.hint.move)) && mode.hint;
  const chosen = choosing ?? (hint && isPlay(hint.move) ? hint.move.tile : undefined);
  const tiles = tilePages(view).flat();
  const added = addedTo('hand', words, table, view);
  const ids = moveIdsAt(table);
  const { rows, controls, page } = choosing
    ? endRows(words, view, roster, ids, choosing)
    : tileRows(words, view, ids, mode.page ?? 0);
  const moves = button(buttons.moves, EXPLAIN.moves({ table: table.id }));
  const extras = added.buttons.length > 0 ? added.buttons : [moves];
  // The buttons are in order of need, so the last ones are dropped when the row is full.
  const lastRow = [...controls, refreshButton(words, table, page), ...(choosing ? [] : extras)];
  const look = {
    tiles: tiles.flat().map(({ tile }) => tile),
    isTall: tiles.length > ROWS_BELOW_TEXT,
    away: awaySeats(table),
    lit: chosen && new Set([chosen]),
  };
  return {
    content: lines(
      note,
      !choosing && added.text,
      !choosing && lastRound(words, table, view, roster),
      !choosing && story(words, table, view, roster),
      prompt(words, table, view, roster, choosing),
      hint && tellHint(words, view, hint),
      ...noticeLines(words, table, roster, view.seat),
    ),
    pictures: [handPicture(words, view, roster, look)],
    rows: [...rows, row(...lastRow.slice(0, BUTTONS_A_ROW))],
  };
}

/** What a hand says until there are tiles in it. */
export const seatedMessage = (words: Words, table: TableView): Message => ({
  content: words.lobby.seated,
  rows: [row(refreshButton(words, table))],
});
