import type { Hint } from '../../computer/index.ts';
import { type SeatView, sameMove, type Tile } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { BUTTONS_A_ROW, type Button, button, row } from '../../platform/discord/components.ts';
import { lines } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { EXPLAIN, HAND, MATCH } from '../buttons.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import { handBody } from './hand-body.ts';
import { endRows, type MoveIds, tileRows } from './move-rows.ts';
import { playableIn } from './pictures.ts';
import { rosterOf } from './roster.ts';
import { roundEndMessage } from './round-end.ts';

/** What a hand shows for the moment. It lives in the message alone, and is never stored. */
export interface HandMode {
  readonly note?: string;
  readonly page?: number;
  readonly choosing?: Tile;
  readonly hint?: Hint;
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
  const isLegal = view.moves.some((move) => mode.hint && sameMove(move, mode.hint.move));
  const hint = isLegal ? mode.hint : undefined;
  const added = addedTo('hand', words, table, view);
  const ids = moveIdsAt(table);
  const { rows, controls, page } = choosing
    ? endRows(words, view, roster, ids, choosing)
    : tileRows(words, view, ids, mode.page ?? 0);
  const moves = button(buttons.moves, EXPLAIN.moves({ table: table.id }));
  const extras = added.buttons.length > 0 ? added.buttons : [moves];
  // The buttons are in order of need, so the last ones are dropped when the row is full.
  const lastRow = [...controls, refreshButton(words, table, page), ...(choosing ? [] : extras)];
  const { content, pictures } = handBody(words, table, view, { textOnly: false, choosing, hint });
  return {
    content: lines(note, !choosing && added.text, content),
    pictures,
    rows: [...rows, row(...lastRow.slice(0, BUTTONS_A_ROW))],
  };
}

/** What a hand says until there are tiles in it. */
export const seatedMessage = (words: Words, table: TableView): Message => ({
  content: words.lobby.seated,
  rows: [row(refreshButton(words, table))],
});
