import { at } from '../../base/list.ts';
import type { Choice, SeatView, Tile } from '../../engine/index.ts';
import { distinct, isPlay, waysToPlay } from '../../engine/index.ts';
import type { Row } from '../../platform/delivery/index.ts';
import { type Button, button, row, rowsOf } from '../../platform/discord/components.ts';
import { dotted } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { offeredPass } from '../../words/passes.ts';
import { countNotes } from '../../words/story.ts';
import type { Roster } from './roster.ts';
import { tilePages } from './tile-buttons.ts';

// The buttons with which a move is made, on a real hand and on a position that belongs to no table.

/** The ids of those buttons. */
export interface MoveIds {
  tile(tile: Tile): string;
  end(tile: Tile, label: string | undefined): string;
  readonly draw: string;
  readonly pass: string;
  page(page: number, button: 'previous' | 'next' | 'back'): string;
}

/** The buttons of a hand: its full rows, and the controls that go in the row below them. */
export interface MoveRows {
  readonly rows: readonly Row[];
  readonly controls: readonly Button[];
  /** The page of tiles that is shown. */
  readonly page: number;
}

export function choiceLabel(words: Words, view: SeatView, roster: Roster, choice: Choice): string {
  const { play } = words;
  const { end, leaves } = choice;
  if (end && leaves !== undefined) return dotted(play.on(`${end.number}`), play.leaves(leaves));
  const on = play.on(end?.label ?? '');
  const train = end?.train ?? null;
  if (train === 'M') return dotted(on, play.mexicanTrain);
  if (train !== null)
    return dotted(on, train === view.seat ? play.yourTrain : at(roster.plain, train));
  return dotted(on, ...countNotes(words, view.rules, choice));
}

/** Asks at which end a tile goes. */
export function endRows(
  words: Words,
  view: SeatView,
  roster: Roster,
  ids: MoveIds,
  tile: Tile,
): MoveRows {
  const choices = distinct(waysToPlay(view, tile)).map((choice) =>
    button(choiceLabel(words, view, roster, choice), ids.end(tile, choice.end?.label), {
      style: choice.points > 0 ? 'green' : 'main',
    }),
  );
  return {
    rows: rowsOf(choices, choices.length === 4 ? 2 : 3),
    controls: [button(words.buttons.back, ids.page(0, 'back'))],
    page: 0,
  };
}

export function tileRows(
  words: Words,
  view: SeatView,
  ids: MoveIds,
  wantedPage: number,
  { anyTile = false } = {},
): MoveRows {
  const { buttons } = words;
  const pages = tilePages(view);
  const page = Math.max(0, Math.min(wantedPage, pages.length - 1));
  const rows = at(pages, page).map((labels) =>
    row(
      ...labels.map(({ tile, label, playable, scores }) =>
        button(label, ids.tile(tile), {
          style: scores ? 'green' : playable ? 'main' : 'grey',
          disabled: !playable && !anyTile,
        }),
      ),
    ),
  );
  const pass = view.turn === view.seat && offeredPass(words, view);
  const controls = [
    view.moves.some((move) => move.kind === 'draw') &&
      button(buttons.draw, ids.draw, { style: view.moves.some(isPlay) ? 'grey' : 'main' }),
    pass && button(pass.button, ids.pass),
    page > 0 && button(buttons.previous, ids.page(page - 1, 'previous')),
    page < pages.length - 1 && button(buttons.next, ids.page(page + 1, 'next')),
  ];
  return { rows, controls: controls.flatMap((control) => control || []), page };
}
