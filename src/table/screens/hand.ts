import { at } from '../../base/list.ts';
import type { Hint } from '../../computer/review/hint.ts';
import { isPlay, sameMove } from '../../engine/move.ts';
import { type Choice, distinct, waysToPlay } from '../../engine/play/choices.ts';
import type { Tile } from '../../engine/tile.ts';
import type { SeatView } from '../../engine/view.ts';
import type { Message, Row } from '../../platform/delivery/message.ts';
import {
  BUTTONS_A_ROW,
  type Button,
  button,
  row,
  rowsOf,
} from '../../platform/discord/components.ts';
import { bold, dotted, lines, sentences, small } from '../../platform/discord/text.ts';
import { tellHint } from '../../words/advice.ts';
import type { Words } from '../../words/en/index.ts';
import { offeredPass } from '../../words/passes.ts';
import { tellResult, tellSheetTotals } from '../../words/reckoning.ts';
import { countNotes, tellConstraints, tileText } from '../../words/story.ts';
import { EXPLAIN, HAND, MATCH } from '../buttons.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import { opening, recentMoves } from './hand-story.ts';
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

/** On a slow clock the pause between rounds is over long before most players look. */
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
    // Last, since a phone cuts a tall message off at the top.
    dotted(
      view.turn === view.seat ? bold(own) : play.toPlay(at(roster.quoted, view.turn)),
      deadlineText(table),
    ),
  );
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

function choiceRows(
  words: Words,
  table: TableView,
  view: SeatView,
  roster: Roster,
  tile: Tile,
): Row[] {
  const choices = distinct(waysToPlay(view, tile)).map((choice) =>
    button(
      choiceLabel(words, view, roster, choice),
      HAND.play({ table: table.id, step: table.step, tile, end: choice.end?.label }),
      {
        style: choice.points > 0 ? 'green' : 'main',
      },
    ),
  );
  const back = button(words.buttons.back, HAND.refresh({ table: table.id, page: 0, tag: 'back' }));
  return [...rowsOf(choices, choices.length === 4 ? 2 : 3), row(back, refreshButton(words, table))];
}

const refreshButton = (words: Words, table: TableView, page = 0): Button =>
  button(words.buttons.refresh, HAND.refresh({ table: table.id, page }));

function tileRows(
  words: Words,
  table: TableView,
  view: SeatView,
  wantedPage: number,
  added: readonly Button[],
): Row[] {
  const { buttons } = words;
  const pages = tilePages(view);
  const page = Math.max(0, Math.min(wantedPage, pages.length - 1));
  const tiles = at(pages, page).map((labels) =>
    row(
      ...labels.map(({ tile, label, playable, scores }) =>
        button(label, HAND.play({ table: table.id, step: table.step, tile }), {
          style: scores ? 'green' : playable ? 'main' : 'grey',
          disabled: !playable,
        }),
      ),
    ),
  );
  const turnTo = (label: string, other: number, tag: string): Button | false =>
    other >= 0 &&
    other < pages.length &&
    button(label, HAND.refresh({ table: table.id, page: other, tag }));
  const canDraw = view.moves.some((move) => move.kind === 'draw');
  const pass = view.turn === view.seat && offeredPass(words, view);
  const controls = [
    canDraw &&
      button(buttons.draw, HAND.draw({ table: table.id, step: table.step }), {
        style: view.moves.some(isPlay) ? 'grey' : 'main',
      }),
    !!pass && button(pass.button, HAND.pass({ table: table.id, step: table.step })),
    turnTo(buttons.previous, page - 1, 'previous'),
    turnTo(buttons.next, page + 1, 'next'),
    refreshButton(words, table, page),
    ...(added.length > 0 ? added : [button(buttons.moves, EXPLAIN.moves({ table: table.id }))]),
  ];
  // They are in order of need, so the last ones go when the row is full.
  return [...tiles, row(...controls.filter(Boolean).slice(0, BUTTONS_A_ROW))];
}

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
    rows: choosing
      ? choiceRows(words, table, view, roster, choosing)
      : tileRows(words, table, view, mode.page ?? 0, added.buttons),
  };
}

/** What a hand says until there are tiles in it. */
export const seatedMessage = (words: Words, table: TableView): Message => ({
  content: words.lobby.seated,
  rows: [row(refreshButton(words, table))],
});
