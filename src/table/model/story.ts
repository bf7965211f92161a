import { at } from '../../base/list.ts';
import {
  type Action,
  type Match,
  type PublicView,
  publicView,
  type SeatView,
  sinceLead,
} from '../../engine/index.ts';
import { type AutoMoves, autoMoverOf } from './auto-moves.ts';
import { isHuman, type Table } from './table.ts';

// What each player has not seen happen: every move since the last that they made themselves.

/** The moves of one round, from the index `from` on. */
export interface RoundMoves {
  readonly round: number;
  readonly from: number;
  readonly actions: readonly Action[];
}

/** Who made a move for the reader. `rules` is a pass with nothing else to do. */
export type MadeBy = AutoMoves['by'] | 'rules';

export interface ToldMove {
  readonly round: number;
  readonly action: Action;
  /** Never set for another seat's move, since a forced one says something of its hand. */
  readonly madeBy?: MadeBy;
}

/** All that a hand is made from. */
export interface HandView extends SeatView {
  readonly story: readonly ToldMove[];
}

/** Finished rounds whose moves are kept for someone who has not moved since. */
const ROUNDS_KEPT = 5;

/** Where nothing is known of earlier rounds or of who moved, as in a review, it is empty. */
type Past = Pick<Table, 'autoMoves' | 'untold'>;

function roundsUpTo(view: PublicView, { untold = [] }: Past): RoundMoves[] {
  const actions = sinceLead(view);
  return [...untold, { round: view.number, from: view.history.length - actions.length, actions }];
}

function movesFor({ autoMoves = [] }: Past, rounds: RoundMoves[], seat: number): ToldMove[] {
  return rounds.flatMap(({ round, from, actions }) =>
    actions.map((action, index): ToldMove => {
      if (action.seat !== seat) return { round, action };
      const isStuck = action.kind === 'pass' && !action.by;
      const madeBy = isStuck ? 'rules' : autoMoverOf(autoMoves, round - 1, from + index);
      return { round, action, madeBy };
    }),
  );
}

/**
 * Every move after the last tile or pass that a seat's player chose, or that move if it is the latest.
 * Their own draws are told too, since they bring tiles that the player has not seen before.
 */
function sinceOwnMove(moves: readonly ToldMove[], seat: number, drawsNow = 0): ToldMove[] {
  const isOwn = ({ action, madeBy }: ToldMove): boolean => action.seat === seat && !madeBy;
  let start = moves.slice(0, moves.length - drawsNow).findLastIndex(isOwn);
  if (moves[start]?.action.kind !== 'draw')
    return moves.slice(start === moves.length - 1 ? start : start + 1);
  while (start > 0 && isOwn(at(moves, start - 1)) && at(moves, start - 1).action.kind === 'draw')
    start--;
  return moves.slice(start);
}

export function withStory(view: SeatView, past: Past = {}): HandView {
  const { seat, turn, draws, board } = view;
  const drawsNow = turn === seat && board.length > 0 ? draws : 0;
  return {
    ...view,
    story: sinceOwnMove(movesFor(past, roundsUpTo(view, past), seat), seat, drawsNow),
  };
}

/** At a deal: the moves that some player's story still needs, and the one before them. */
export function stillUntold(table: Table, { rules, round }: Match): RoundMoves[] {
  const rounds = roundsUpTo(publicView(rules, round), table).slice(-ROUNDS_KEPT);
  const lengths = table.seats.map((one, seat) =>
    isHuman(one) ? sinceOwnMove(movesFor(table, rounds, seat), seat).length : 0,
  );
  let wanted = Math.max(...lengths) + 1;
  return rounds
    .toReversed()
    .flatMap(({ round, from, actions }) => {
      const dropped = Math.max(0, actions.length - wanted);
      wanted -= actions.length - dropped;
      return dropped < actions.length
        ? { round, from: from + dropped, actions: actions.slice(dropped) }
        : [];
    })
    .reverse();
}
