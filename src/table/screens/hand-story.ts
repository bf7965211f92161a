import { at } from '../../base/list.ts';
import type { SeatView } from '../../engine/index.ts';
import type { Words } from '../../words/en/index.ts';
import {
  movesSince,
  type Names,
  openingDraws,
  sinceLead,
  tellLead,
  tellMoves,
  tileText,
} from '../../words/story.ts';

const DRAWN_NAMED = 6;
/** In characters. Only a player who passes turn after turn at a full table has more to read. */
const LONGEST_STORY = 1100;

/** Why a seat leads, until it has; or the search for the opening double, until the reader has moved. */
export function opening(words: Words, view: SeatView, names: Names): string | false {
  const hasMoved = sinceLead(view).some(({ seat, kind }) => seat === view.seat && kind !== 'pass');
  const isNews =
    view.board.length === 0 ||
    view.history.length === 0 ||
    (openingDraws(view).length > 0 && !hasMoved);
  return isNews && tellLead(words, view, names);
}

function ownDraws(words: Words, view: SeatView, names: Names): string[] {
  const { fresh, seat } = view;
  // Draws for the opening double are counted with the opening, and `fresh` has only the last of them.
  const drew = sinceLead(view).some((action) => action.seat === seat && action.kind === 'draw');
  if (fresh.length === 0 || !drew) return [];
  return fresh.length <= DRAWN_NAMED
    ? [words.play.youDrew(fresh.map(tileText))]
    : [`${words.play.drew(at(names, seat), fresh.length)}.`];
}

/** The reader's own draws, and every move since their last. If any must go, it says how many. */
export function recentMoves(words: Words, view: SeatView, names: Names): string[] {
  const all = tellMoves(words, view, movesSince(view, view.seat), names);
  const told = [...all];
  while (told.join(' ').length > LONGEST_STORY) told.shift();
  if (told.length < all.length) told.unshift(words.moves.earlier(all.length - told.length));
  const own = ownDraws(words, view, names);
  return view.turn === view.seat && view.draws > 0 ? [...told, ...own] : [...own, ...told];
}
