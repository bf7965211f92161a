import { at } from '../../base/list.ts';
import { fixedOpening, halves, isDouble, type SeatView, type Tile } from '../../engine/index.ts';
import { type HiddenTiles, hiddenTilesOf, type Stuck } from '../search/hidden-tiles.ts';
import { has, PACKED_DRAW, PACKED_PASS, type PackedMove, packTile } from './packed-move.ts';
import { Position } from './position.ts';
import { positionOf } from './translate.ts';

/** Older moves say little more, and would make a long round slow to weigh. */
const MOVES_WEIGHED = 14;

/** A play or a draw by another seat. */
export interface Observation {
  readonly move: PackedMove;
  /** The position that it was made from, if it says anything about the hand. */
  readonly from: Position | null;
}

/** What is certain about the hidden tiles, and the moves that make some deals likelier. */
export interface Evidence extends HiddenTiles {
  readonly position: Position;
  /** By seat. */
  readonly observations: readonly (readonly Observation[])[];
}

function playableAt(position: Position): (tile: Tile) => boolean {
  const numbers = position.wanted();
  const { all } = position.wild;
  const doubles = position.wantedDoubles();
  return (tile) =>
    halves(tile).some((half) => has(isDouble(tile) ? numbers | doubles : numbers, half)) ||
    all.holds(packTile(tile));
}

export function evidenceOf(view: SeatView): Evidence {
  const { rules, history } = view;
  const forcedLead = view.lead.by === 'highest-double' || fixedOpening(view) !== undefined;
  const stuck: Stuck[] = [];
  const observations = view.held.map((): Observation[] => []);
  const position = positionOf(view, (before, move, time) => {
    const seat = before.turn;
    const forced =
      (move === PACKED_PASS && !before.chaining) || (move === PACKED_DRAW && !rules.freeDraw);
    if (forced) stuck.push({ seat, time, wasPlayable: playableAt(before) });
    if (move === PACKED_PASS) return;
    const recent = history.length - time <= MOVES_WEIGHED * view.held.length;
    // With trains, a play mostly follows a plan for many tiles, which is too slow to work back to.
    const informative = !forced && !before.ends.trains && !(forcedLead && before.ends.size === 0);
    const from = recent && informative ? new Position(rules, view.held.length) : null;
    from?.copy(before);
    at(observations, seat).push({ move, from });
  });
  return { ...hiddenTilesOf(view, stuck), position, observations };
}
