import { at } from '../base/list.ts';
import type { Board, End } from './board.ts';
import type { Move, Train } from './move.ts';
import { endScoreOf } from './parts/end-score.ts';
import { layoutOf } from './parts/layout.ts';
import { fixedOpening } from './parts/lead.ts';
import { matchingOf } from './parts/matching.ts';
import { endsOpenTo, legalMoves, passOffer } from './play/legal.ts';
import type { Action, OpenState, Round } from './round.ts';
import type { Rules } from './rules.ts';
import { highFirst, type Tile } from './tile.ts';

export interface ShownEnd extends End {
  /** Its name in the picture and on buttons. Ends that are alike for play share a label. */
  readonly label: string;
  /** It must be served before any other. */
  readonly due: boolean;
  /** It takes nothing but its double for now. */
  readonly locked?: true;
}

/** What a bystander knows. */
export interface PublicView extends OpenState {
  readonly rules: Rules;
  readonly ends: readonly ShownEnd[];
  /** How many tiles each seat holds. */
  readonly held: readonly number[];
  /** How many tiles were not dealt or drawn. */
  readonly boneyard: number;
}

/** What one player knows. */
export interface SeatView extends PublicView {
  readonly seat: number;
  /** Highest first. */
  readonly hand: readonly Tile[];
  readonly fresh: readonly Tile[];
  /** Empty unless it is this seat's turn. */
  readonly moves: readonly Move[];
}

const letter = (index: number): string => String.fromCharCode(65 + index);

/** Trains go by letters, since numbers would be taken for pips. */
export const trainLabel = (train: Train): string => (train === 'M' ? train : letter(train));

/** An end goes by its number; where ends score, a letter tells apart those that count differently. */
function labelOf(rules: Rules, board: Board, end: End, ends: readonly End[]): string {
  if (end.train !== null) return trainLabel(end.train);
  const alike = ends.filter((other) => other.number === end.number);
  const { worth } = endScoreOf(rules);
  const worths = [...new Set(alike.map((other) => worth(other, board)))];
  if (worths.length === 1) return `${end.number}`;
  return `${end.number}${letter(worths.indexOf(worth(end, board))).toLowerCase()}`;
}

/** The ends that bind the seat to move. A rule can excuse it from those that the layout names. */
function dueEnds(rules: Rules, round: Round, ends: readonly End[]): End[] {
  const due = layoutOf(rules).due?.(rules, round, ends) ?? [];
  if (due.length === 0 || passOffer(rules, round, round.turn)) return [];
  const open = endsOpenTo(rules, round, ends, round.turn);
  return due.filter((end) => open.includes(end));
}

/** Built field by field, so that a secret added to `Round` stays out until it is listed here. */
export function publicView(rules: Rules, round: Round): PublicView {
  const layout = layoutOf(rules);
  const ends = layout.ends(round.board, round.hands.length);
  const due = dueEnds(rules, round, ends);
  return {
    rules,
    number: round.number,
    starter: round.starter,
    lead: round.lead,
    ties: round.ties,
    overtime: round.overtime,
    board: round.board,
    turn: round.turn,
    draws: round.draws,
    again: round.again,
    marked: round.marked,
    scores: round.scores,
    history: round.history,
    result: round.result,
    ends: ends.map((end) => ({
      ...end,
      label: labelOf(rules, round.board, end, ends),
      due: due.includes(end),
      ...(matchingOf(rules).isLocked?.(end, round.board) && { locked: true as const }),
    })),
    held: round.hands.map((hand) => hand.length),
    boneyard: round.boneyard.length,
  };
}

export function seatView(rules: Rules, round: Round, seat: number): SeatView {
  return {
    ...publicView(rules, round),
    seat,
    hand: at(round.hands, seat).toSorted(highFirst),
    fresh: at(round.fresh, seat),
    moves: seat === round.turn ? legalMoves(rules, round).sort(byTile) : [],
  };
}

/** In the order of the shown hand, so that a view does not depend on the order of the deal. */
const byTile = (a: Move, b: Move): number =>
  a.kind === 'play' && b.kind === 'play' ? highFirst(a.tile, b.tile) : 0;

/** The round's moves without the draws in turn for its opening double, which can be dozens. */
export function sinceLead(view: PublicView): readonly Action[] {
  const { history } = view;
  if (!fixedOpening(view)) return history;
  const lead = history.findIndex((action) => action.kind === 'play');
  return lead < 0 ? [] : history.slice(lead);
}
