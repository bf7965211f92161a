import { at } from '../../base/list.ts';
import type { Hint } from '../../computer/index.ts';
import { type SeatView, sameMove, type Tile } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { BUTTONS_A_ROW, type Button, button, row } from '../../platform/discord/components.ts';
import { lines } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { EXPLAIN, HAND } from '../buttons.ts';
import { mustChooseEnd } from '../model/play.ts';
import type { HandView } from '../model/story.ts';
import { isHuman } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import type { Form } from './fit.ts';
import { handBody } from './hand-body.ts';
import { closingStory } from './hand-story.ts';
import { endRows, type MoveIds, type MoveRows, tileRows } from './move-rows.ts';
import type { Reading } from './panels.ts';
import { playableIn } from './pictures.ts';
import { rosterOf } from './roster.ts';
import { roundEndMessage } from './round-end.ts';

/** What a hand shows for the moment. The table does not store it. */
export interface HandMode {
  readonly note?: string;
  readonly page?: number;
  readonly choosing?: Tile;
  readonly hint?: Hint;
  /** In place of those that features add. */
  readonly buttons?: readonly Button[];
  readonly reading?: Reading;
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

/** The one question about a tapped tile: at which end it goes, or else whether to lay it. */
function questionRows(words: Words, table: TableView, view: SeatView, tile: Tile): MoveRows {
  const ends = endRows(words, view, rosterOf(words, table.seats), moveIdsAt(table), tile);
  if (mustChooseEnd(view, tile)) return ends;
  const id = HAND.lay({ table: table.id, step: table.step, tile });
  const confirm = button(words.buttons.confirm, id, { style: 'main' });
  return { ...ends, rows: [], controls: [confirm, ...ends.controls] };
}

/** One player's private message. It is made from that seat's view alone. */
export function handMessage(
  words: Words,
  addedTo: AddedTo,
  table: TableView,
  view: HandView,
  mode: HandMode = {},
  { isInWords, ...form }: Form = {},
): Message {
  const { buttons } = words;
  const roster = rosterOf(words, table.seats);
  const note = mode.note && `⚠️ ${mode.note}`;
  const more = button(buttons.more, EXPLAIN.more({ table: table.id }));
  const seat = at(table.seats, view.seat);
  const textOnly = isInWords === true || (isHuman(seat) && seat.personal?.textOnly === true);
  if (view.result) {
    const { content, pictures } = roundEndMessage(words, table, view, view.result, roster, {
      story: closingStory(words, table, view, roster),
      below: [note || false],
      isTextOnly: textOnly,
    });
    const next = button(buttons.nextRound, HAND.ready({ table: table.id, round: view.number }), {
      style: 'green',
    });
    return {
      content,
      pictures,
      rows: [row(next, refreshButton(words, table), more)],
    };
  }

  const choosing = mode.choosing && playableIn(view).has(mode.choosing) ? mode.choosing : undefined;
  const isLegal = view.moves.some((move) => mode.hint && sameMove(move, mode.hint.move));
  const hint = isLegal ? mode.hint : undefined;
  const added = addedTo('hand', words, table, view);
  const extras = mode.buttons ?? added.buttons;
  const { rows, controls, page } = choosing
    ? questionRows(words, table, view, choosing)
    : tileRows(words, view, moveIdsAt(table), mode.page ?? 0);
  // A full row drops `Refresh`, since turning the page does the same.
  const isFull = controls.length + extras.length + 2 > BUTTONS_A_ROW;
  const refresh = !isFull && refreshButton(words, table, page);
  const lastRow = choosing ? controls : [...controls, refresh, ...extras, more];
  const { content, pictures } = handBody(words, table, view, { textOnly, choosing, hint, ...form });
  return {
    content: lines(note, !choosing && !hint && !mode.buttons && added.text, content),
    pictures,
    rows: [...rows, row(...lastRow.filter(Boolean).slice(-BUTTONS_A_ROW))],
  };
}

/** What a hand says until there are tiles in it. */
export const seatedMessage = (words: Words, table: TableView): Message => ({
  content: words.lobby.seated,
  rows: [row(refreshButton(words, table))],
});
