import { at } from '../../../base/list.ts';
import { isPlay } from '../../../engine/move.ts';
import { distinct, waysToPlay } from '../../../engine/play/choices.ts';
import type { Tile } from '../../../engine/tile.ts';
import type { SeatView } from '../../../engine/view.ts';
import type { Row } from '../../../platform/delivery/message.ts';
import { type Button, button, row, rowsOf } from '../../../platform/discord/components.ts';
import type { Words } from '../../../words/en/index.ts';
import { offeredPass } from '../../../words/passes.ts';
import { choiceLabel } from '../hand.ts';
import type { Roster } from '../roster.ts';
import { tilePages } from '../tile-buttons.ts';
import { endTap, pageTap } from './taps.ts';

export interface MoveButtons {
  /** The id of the button for a tap. `readTap` turns the tap into a move. */
  idOf(tap: string): string;
  /** Tiles that do not fit can be pressed too, so that the caller can say why not. */
  readonly anyTile?: boolean;
}

/** The buttons of a hand: its full rows, and the controls that go in the row below them. */
interface MoveRows {
  readonly rows: readonly Row[];
  readonly controls: readonly Button[];
}

export function endRows(
  words: Words,
  view: SeatView,
  roster: Roster,
  { idOf }: MoveButtons,
  tile: Tile,
): MoveRows {
  const choices = distinct(waysToPlay(view, tile)).map((choice) =>
    button(choiceLabel(words, view, roster, choice), idOf(endTap(tile, choice.end?.label)), {
      style: choice.points > 0 ? 'green' : 'main',
    }),
  );
  return {
    rows: rowsOf(choices, choices.length === 4 ? 2 : 3),
    controls: [button(words.buttons.back, idOf(pageTap(0)))],
  };
}

export function tileRows(
  words: Words,
  view: SeatView,
  { idOf, anyTile }: MoveButtons,
  wantedPage: number,
): MoveRows {
  const { buttons } = words;
  const pages = tilePages(view);
  const page = Math.min(wantedPage, pages.length - 1);
  const rows = at(pages, page).map((labels) =>
    row(
      ...labels.map(({ tile, label, playable, scores }) =>
        button(label, idOf(tile), {
          style: scores ? 'green' : playable ? 'main' : 'grey',
          disabled: !playable && !anyTile,
        }),
      ),
    ),
  );
  const pass = view.turn === view.seat && offeredPass(words, view);
  const controls = [
    view.moves.some((move) => move.kind === 'draw') &&
      button(buttons.draw, idOf('draw'), { style: view.moves.some(isPlay) ? 'grey' : 'main' }),
    pass && button(pass.button, idOf('pass')),
    page > 0 && button(buttons.previous, idOf(pageTap(page - 1))),
    page < pages.length - 1 && button(buttons.next, idOf(pageTap(page + 1))),
  ];
  return { rows, controls: controls.flatMap((control) => control || []) };
}
