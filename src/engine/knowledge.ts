import { at, range } from '../base/list.ts';
import { tilesInPlay } from './deal/hand-size.ts';
import { isPlay } from './move.ts';
import { layoutOf } from './parts/layout.ts';
import { matchingOf } from './parts/matching.ts';
import { endsOpenTo } from './play/legal.ts';
import type { Action } from './round.ts';
import { hasNumber, type Tile } from './tile.ts';
import type { PublicView, SeatView } from './view.ts';

// What a player who watches closely can work out about the hidden tiles, from their view alone.

/** The tiles in the other hands and the boneyard. */
export function unseenBy({ rules, number, hand, board }: SeatView): Tile[] {
  const seen = new Set([...hand, ...board.map(({ tile }) => tile)]);
  return tilesInPlay(rules, number).filter((tile) => !seen.has(tile));
}

/** By number: how many unseen tiles bear it. */
export function unseenCounts(view: SeatView): number[] {
  const unseen = unseenBy(view);
  return range(view.rules.set + 1).map(
    (number) => unseen.filter((tile) => hasNumber(tile, number)).length,
  );
}

interface Pass {
  readonly number: number;
  /** A draw after the latest pass on this number may have brought the seat one. */
  readonly drewSince: boolean;
}

/** Each number on which a seat has passed in this round, rising. */
export function passesOf({ history }: PublicView, seat: number): Pass[] {
  const drewSince = new Map<number, boolean>();
  for (const action of history) {
    if (action.seat !== seat) continue;
    if (action.kind === 'pass') for (const number of action.lacking) drewSince.set(number, false);
    if (action.kind === 'draw') for (const number of drewSince.keys()) drewSince.set(number, true);
  }
  return [...drewSince]
    .sort(([a], [b]) => a - b)
    .map(([number, drew]) => ({ number, drewSince: drew }));
}

/** The numbers on which a seat has passed since it last drew. */
export const freshPassesOf = (view: PublicView, seat: number): number[] =>
  passesOf(view, seat).flatMap(({ number, drewSince }) => (drewSince ? [] : number));

const showsStuck = ({ rules }: PublicView, action: Action): boolean =>
  action.kind === 'pass' ? !action.by : action.kind === 'draw' && !rules.freeDraw;

/** Tells the tiles that a seat would have had to lay, instead of the draw or pass that it made. */
function playableInstead(view: PublicView, action: Action, time: number): (tile: Tile) => boolean {
  const { rules, history, lead, held } = view;
  const board = view.board.slice(0, view.board.length - history.slice(time).filter(isPlay).length);
  if (board.length === 0) return () => false;
  const all = layoutOf(rules).ends(board, held.length);
  // A view does not keep which trains were open then. A pass names their numbers; a draw goes without.
  const position = { board, lead, history: history.slice(0, time), again: false, marked: [] };
  const ends = [
    ...endsOpenTo(rules, position, all, action.seat),
    ...all.filter(({ number }) => action.kind === 'pass' && action.lacking.includes(number)),
  ];
  return (tile) => ends.some((end) => matchingOf(rules).joints(tile, end, board).length > 0);
}

/** The unseen tiles that another seat's passes and forced draws do not rule out of its hand. */
function mayBeHeldBy(view: SeatView, seat: number): Tile[] {
  const stuck: ((tile: Tile) => boolean)[] = [];
  const allows = (since: number, tile: Tile): boolean =>
    !stuck.slice(since).some((fits) => fits(tile));
  const made = (kind: Action['kind']): number =>
    view.history.filter((action) => action.seat === seat && action.kind === kind).length;
  // For each tile held, oldest first: how often the seat had been stuck before it got the tile.
  const arrivals = range(at(view.held, seat) + made('play') - made('draw')).map(() => 0);
  for (const [time, action] of view.history.entries()) {
    if (action.seat !== seat) continue;
    if (showsStuck(view, action)) stuck.push(playableInstead(view, action, time));
    if (action.kind === 'draw') arrivals.push(stuck.length);
    // Supposing that it was the oldest possible tile rules out the least about those that remain.
    if (action.kind === 'play')
      arrivals.splice(
        arrivals.findIndex((since) => allows(since, action.tile)),
        1,
      );
  }
  const newest = arrivals.at(-1);
  return newest === undefined ? [] : unseenBy(view).filter((tile) => allows(newest, tile));
}

/** The numbers that are still unseen, and that another seat cannot hold. */
export function lackedBy(view: SeatView, seat: number): number[] {
  const possible = mayBeHeldBy(view, seat);
  return unseenCounts(view).flatMap((count, number) =>
    count > 0 && !possible.some((tile) => hasNumber(tile, number)) ? number : [],
  );
}
